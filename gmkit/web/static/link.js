// The link to the laptop. One request always waits there for news.

import { base, byId, setText, sleep, stored, words } from "./page.js";
import { mark, synchronize } from "./time.js";

const PATIENCE_SECONDS = 8; // The laptop answers within five, news or none.
const RETRY_SECONDS = 1;
const OVERTAKEN_SECONDS = 10; // An answer older than this is not late: the laptop's clock stepped.

const language = document.documentElement.lang;
const kept = stored(`state ${language}`, null);

/** `online` is null until the first try. `error` is the laptop's own word on what is wrong. */
export const link = { state: kept.get(), online: null, error: "", onChange() {} };

/** Throws if the laptop is not reached. */
export async function request(path, body, query = {}) {
  const timeout = new AbortController();
  const timer = setTimeout(() => timeout.abort(), PATIENCE_SECONDS * 1000);
  const sending = body && {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(body),
  };
  try {
    const search = new URLSearchParams({ lang: language, ...query });
    const response = await fetch(`${base}/${path}?${search}`, {
      ...sending,
      signal: timeout.signal,
    });
    return { status: response.status, answer: await response.json() };
  } finally {
    clearTimeout(timer);
  }
}

/** Fetches the state: at once, or else when it differs from the version `since`. */
export async function look(since) {
  const asked = mark();
  const { status, answer } = await request("state", null, since && { since }).catch(() => ({}));
  if (status === 200) {
    synchronize(asked, answer.now, answer.waited);
    const behind = (link.state?.now ?? 0) - answer.now;
    if (!(behind > 0 && behind < OVERTAKEN_SECONDS)) {
      link.state = answer;
      kept.set(answer);
    }
  }
  setOnline(status === 200, answer?.error);
}

export async function follow(onChange) {
  link.onChange = onChange;
  addEventListener("offline", () => setOnline(false));
  addEventListener("online", () => look());
  document.addEventListener("visibilitychange", () => document.hidden || look());
  onChange();
  for (;;) {
    await look(link.online ? link.state.version : undefined);
    if (!link.online) await sleep(RETRY_SECONDS);
  }
}

function setOnline(online, error = "") {
  Object.assign(link, { online, error });
  setText("link", online ? words.online : words.offline);
  byId("link").className = online ? "online" : "offline";
  link.onChange();
}
