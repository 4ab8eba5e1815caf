"""What the master hands out and takes away: pistols, roles, new units, cards and orders."""

from __future__ import annotations

from collections.abc import Sized

from gmkit.core.text import normalize
from gmkit.games.bely.arguments.texts import PAPER_FATE
from gmkit.games.bely.phrasing.clause import Clause
from gmkit.games.bely.phrasing.meaning import Meanings, means
from gmkit.games.bely.state.nouns import TYPE_TERMS


def disarm(clause: Clause) -> Meanings:
    # «Панин отобрал пистолет» and «Панину отдали пистолет» leave him armed.
    if clause.is_done_by_us(".says", ".takes") or any(it.must_be("datv") for it in clause.people):
        return
    if clause.says() or (clause.has(".hints", ".takes") and clause.has(".pistol")):
        yield from _of_one_officer(clause)


def rearm(clause: Clause) -> Meanings:
    if clause.says() or (clause.has(".hints") and clause.has("disarm.pistol")):
        yield from _of_one_officer(clause)


def revive(clause: Clause) -> Meanings:
    if clause.says() or (clause.has(".hints") and clause.has(".game")):
        yield from _of_one_officer(clause, clause.quoted)


def absent(clause: Clause) -> Meanings:
    return _of_one_officer(clause)


def reinforce(clause: Clause) -> Meanings:
    types = [term for term in TYPE_TERMS if clause.has(f"type.{term.code}")]
    if not types and clause.uses("рота"):
        types = [TYPE_TERMS[0]]
    brings = clause.is_done_by_us(".beside") and not clause.uses("получить", "получать")
    if clause.says() and not brings and len(types) == len(clause.people) == 1:
        yield means("reinforce", clause.officer(clause.people[0]), *types)


def reward(clause: Clause) -> Meanings:
    if clause.says():
        yield from _paper(clause, clause.state.scenario.rewards)


def order(clause: Clause) -> Meanings:
    papers = [it for it in clause.all(".says") if it.may_be("nomn") or not it.forms]
    if papers and not papers[0].preposition and (clause.has(".hints") or papers[0].start == 0):
        yield from _paper(clause, clause.state.scenario.orders)


def _of_one_officer(clause: Clause, *words: str) -> Meanings:
    if clause.has(clause.verb) and len(clause.people) == 1:
        officer = clause.officer(clause.people[0])
        yield means(clause.verb, officer, *words, officer=officer)


def _paper(clause: Clause, papers: Sized) -> Meanings:
    """Who gets it is not recorded, so he may be named or not."""
    numbers = clause.all("number")
    if PAPER_FATE.search(normalize(clause.text)) and not clause.has(".hints", ".beside"):
        return
    if any(it.preposition not in ("", "на", "в", "для", "to", "for") for it in clause.all("where")):
        return
    if not numbers and not (clause.people and clause.has("where")):
        yield means(clause.verb)
    elif len(numbers) == 1 and numbers[0].value in range(1, len(papers) + 1):
        beside = numbers[0].is_a("ordinal") or clause.before(numbers[0]).is_a(
            f"{clause.verb}.says", "unit.label"
        )
        yield from [means(clause.verb, numbers[0].value)] * beside


MEANINGS = (disarm, rearm, revive, absent, reinforce, reward, order)
