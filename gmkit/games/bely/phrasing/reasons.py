"""Reasons: a pause's and an adjustment's, in any words, and one that closes another report."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from gmkit.core.phrasing.tokens import Gap, Token, having, stretches
from gmkit.core.text import word_set
from gmkit.games.bely.phrasing.amounts import good_of
from gmkit.games.bely.phrasing.meaning import means
from gmkit.games.bely.phrasing.sentence import Paraphrase

Read = Callable[[Sequence[Token]], list[Paraphrase]]

_AGAINST_A_PAUSE = ("veto.condition", "link.then", "stamp", "resume.says", "undo.says", "skip.over")
_TAKING_BACK = ("veto", "duration", "undo", "person", "where", "unit", "type", "good")
_BEFORE_A_CUE = ("", "на", "из за", "в связи с", "по причине", "ввиду")
_BECAUSE = ("потому что", "так как", "поскольку")
_EXPLAINED = word_set(
    "place exhaust capture wound treat refit transfer send lead relieve surrender shot"
    " raid tanks extend"
)
_NEVER_IN_A_REASON = word_set(
    "number duration stamp person where good type unit.gipf attack question veto.doubt"
    " veto.condition call.never aside.never restore.double pause.says play"
)


def with_a_reason(tokens: Sequence[Token], read: Read) -> list[Paraphrase]:
    """What tokens mean that `read` could not account for, if the rest of them is a reason."""
    if having(tokens, "pause.says", "pause.hints") and _asks_for_a_pause(tokens, read):
        return [(means("pause"),)]
    head = _adjustment(tokens)
    found = read(head) if head else []
    if found := [it for it in found if [each.verb for each in it] == ["adjust"]]:
        return found
    end = next((n for n in range(1, len(tokens)) if _only_explains(tokens[n:])), 0)
    return [it for it in read(tokens[:end]) if it[-1].verb in _EXPLAINED] if end else []


def _only_explains(tail: Sequence[Token]) -> bool:
    """«Чтобы закрыть дыру», «потому что замёрз», «им нужен отдых»: why, and nothing more."""
    first, *others = tail
    if any(it.gap for it in others) or having(tail, *_NEVER_IN_A_REASON):
        return False
    rest = [it for it in tail if not it.is_a("aside.purpose", "aside.harmless")]
    if not all(it.tags for it in rest) or having(rest, "undo", "veto.plan"):
        return False
    if first.is_a("aside.purpose"):
        averted = rest[:1] and rest[0].text == "не"  # «Чтобы не съели»
        return bool(others) and bool(averted or not any(map(_tells, rest)))
    if not first.after.isdisjoint(_BECAUSE):
        return not (having(_words(rest), "veto") or any(map(_tells, rest)))
    # A bare «надо» or «нужен приказ» says that it is yet to be done.
    wanted = having(tail, "veto") and (not others or having(tail, "order_word"))
    return first.gap >= Gap.COMMA and tail == having(tail, "aside.harmless") and not wanted


def _asks_for_a_pause(tokens: Sequence[Token], read: Read) -> bool:
    """«У нас травма, останови часы». It is for injuries, and a wrong one costs little."""
    if having(tokens, *_AGAINST_A_PAUSE) or _reports_something(tokens):
        return False
    asked = False
    for stretch in stretches(tokens, Gap.COMMA):
        found = read(stretch) if len(stretch) < len(tokens) else []
        if any(meaning.verb != "pause" for reading in found for meaning in reading):
            return False
        if any(reading[0].sure for reading in found):
            asked = True
        elif cues := _cues(stretch):
            if not all(_stands(cue, stretch) for cue in cues):
                return False
            asked = True
        # «Стоп, не надо» takes it back; «стоп, игрок не может встать» does not.
        elif having(_words(stretch), "veto") and stretch == having(stretch, *_TAKING_BACK):
            return False
    return asked


def _words(tokens: Sequence[Token]) -> list[Token]:
    """Another verb's set phrase may hide a «не»."""
    return [word for token in tokens for word in (token, *token.parts)]


def _reports_something(tokens: Sequence[Token]) -> bool:
    """A pause must not swallow «стоп, Зуев погиб», or «стоп, не 3, а 4»."""
    if any(not (it.is_a("cardinal") and it.value == 1) for it in having(tokens, "number")):
        return True
    return any(map(_tells, tokens)) and bool(having(tokens, "person", "unit", "type"))


def _cues(stretch: Sequence[Token]) -> list[Token]:
    of_the_game = having(stretch, "play.game", "play.clock")
    return having(stretch, "pause.urgent", *("pause.says", "pause.hints") * bool(of_the_game))


def _stands(cue: Token, stretch: Sequence[Token]) -> bool:
    """Whether it is neither denied nor only spoken of, as in «после паузы» or «пауза надоела»."""
    vetoes = having(_words(stretch), "veto")
    if vetoes != having(vetoes, "pause.beside", "decision"):
        return False
    if any(it.preposition == "после" for it in stretch):
        return False
    if any(
        it.must_be("futr") and not it.may_be("1per") and not it.is_a("let_us") for it in stretch
    ):
        return False
    if any(not it.after.isdisjoint(("был", "была")) for it in stretch):
        return False
    doers = [it for it in having(stretch, "person", "enemy") if not it.preposition]
    if doers and cue.must_be("accs", "tran"):  # «Немцы взяли паузу» to think.
        return False
    index = stretch.index(cue)
    beside = [*stretch[max(index - 1, 0) : index], *stretch[index + 1 : index + 2]]
    governed = cue.must_be("NOUN") and any(
        it.must_be("VERB", "INFN", "PRTS")
        and not it.is_a("pause")
        and (cue.must_be("accs") or not it.must_be("masc"))
        for it in beside
    )
    if cue.preposition:
        return cue.preposition in _BEFORE_A_CUE and not cue.must_be("loct", "datv")
    return not governed and (not cue.must_be("NOUN") or _is_direct(cue))


def _is_direct(noun: Token) -> bool:
    return noun.may_be("sing", "nomn") or noun.may_be("sing", "accs")


def _adjustment(tokens: Sequence[Token]) -> Sequence[Token]:
    """Without its reason: «поправка +60 бочек обоз», «накинь 50 бочек за отыгрыш»."""
    if having(tokens[:1], "adjust.says"):
        end = max((n for n, it in enumerate(tokens, 1) if it.is_a("number", "good")), default=0)
        # «Поправка 20 бочек утекло в канаву» must not add them.
        lost = having(tokens[end:], "adjust.loss") and not having(tokens, "signed")
        return [] if lost else tokens[:end]
    parted = (n for n, it in enumerate(tokens) if it.gap >= Gap.COMMA or it.preposition == "за")
    end = next(filter(None, parted), 0)
    verbs = having(tokens[:end], "adjust.gain", "adjust.loss")
    explicit = having(tokens[:end], "signed") or any(it.must_be("INFN", "impr") for it in verbs)
    head, reason = tokens[:end], tokens[end:]
    # «Спиши 20 аптечек, ой, снарядов»
    other_goods = set(map(good_of, having(reason, "good"))) - set(
        map(good_of, having(head, "good"))
    )
    return head if explicit and not (other_goods or any(map(_may_change_the_sense, reason))) else []


def _tells(token: Token) -> bool:
    told = any(tag.endswith((".says", ".lost", ".self", ".replaces")) for tag in token.tags)
    return told and not token.is_a("pause.says")


def _may_change_the_sense(token: Token) -> bool:
    for_others = token.must_be("datv") and not (token.preposition or token.is_a("ours"))
    if for_others or "каждый" in token.lemmas:
        return True
    return _tells(token) or token.is_a("veto", "number", "undo") or token.must_be("futr")
