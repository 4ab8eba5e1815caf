// What every script needs of the page: its words, its elements, and its storage.

export const base = document.documentElement.dataset.base;
export const words = JSON.parse(byId("words").textContent);

export function byId(id) {
  return document.getElementById(id);
}

/** Strings become text nodes, so nobody's words are ever read as markup. */
export function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children.flat().filter(Boolean));
  return made;
}

export function button(className, onclick, ...children) {
  return element("button", { type: "button", className, onclick }, ...children);
}

export function setText(id, text) {
  if (byId(id).textContent !== text) byId(id).textContent = text;
}

const drawn = new Map();

/** Only if `shown` has changed: a button that is replaced under a thumb loses the tap. */
export function draw(id, shown, build) {
  const json = JSON.stringify(shown);
  if (drawn.get(id) !== json) {
    drawn.set(id, json);
    byId(id).replaceChildren(...build(shown).flat().filter(Boolean));
  }
}

export function minutes(seconds, digits = 2) {
  const whole = Math.max(Math.ceil(seconds), 0);
  const padded = (number, width) => String(number).padStart(width, "0");
  return `${padded(Math.floor(whole / 60), digits)}:${padded(whole % 60, 2)}`;
}

export function sleep(seconds) {
  return new Promise((resolve) => setTimeout(resolve, seconds * 1000));
}

const unsaved = new Map();

/** A value that outlasts a reload. It is read afresh each time, since another tab may share it. */
export function stored(name, initial) {
  const key = `${base} ${name}`;
  return {
    get() {
      try {
        return unsaved.get(key) ?? JSON.parse(localStorage.getItem(key)) ?? initial;
      } catch {
        return initial;
      }
    },
    set(value) {
      try {
        localStorage.setItem(key, JSON.stringify(value));
        unsaved.delete(key);
      } catch {
        unsaved.set(key, value);
      }
    },
    isLost: () => unsaved.has(key),
  };
}
