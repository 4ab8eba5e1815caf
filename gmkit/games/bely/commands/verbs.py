"""The command language. This one table drives parsing, completion, help and the reference."""

from __future__ import annotations

from collections.abc import Callable

from gmkit.core.entering.verbs import COMMON
from gmkit.core.i18n import Translator
from gmkit.core.language.grammar import Grammar, Verb
from gmkit.core.language.params import REASON, TEXT, Minutes, Number, OneOf, Reason, Remark
from gmkit.core.language.words import Term
from gmkit.core.rules import LineContext
from gmkit.core.time.calendar import LAST_DAY
from gmkit.games.bely.arguments import offers
from gmkit.games.bely.arguments.params import (
    FIELD,
    AnOfficer,
    DebtorOrNight,
    Figures,
    KeyAndValue,
    Norms,
    OfficerOrField,
    OneUnit,
    Percentages,
    Shooter,
    SomePieces,
    Units,
)
from gmkit.games.bely.arguments.texts import Changes, NewName, Paper
from gmkit.games.bely.boards import verbs as boards
from gmkit.games.bely.books.tally import TALLY
from gmkit.games.bely.facts import (
    attacks,
    days,
    debts,
    fields,
    messages,
    officers,
    papers,
    schedule,
    staffing,
    supply,
    ticks,
    timekeeping,
    units,
)
from gmkit.games.bely.facts.base import GameFact
from gmkit.games.bely.facts.restoring import DOUBLE, Refit, Restoring, Treat
from gmkit.games.bely.phrasing.plain_words import PlainWords
from gmkit.games.bely.state.division import Division
from gmkit.games.bely.state.nouns import FIELDS, PLACE_TERMS, STATE_TERMS, TYPE_TERMS
from gmkit.games.bely.state.values import MOST_TANKS
from gmkit.games.bely.story import denial

_ = Translator(__name__)

_OFFICER = AnOfficer(offers.alive)
_PLACE = OneOf(*PLACE_TERMS)
_NAME = NewName(_.later("NAME"))
_UNCONFIRMED = OfficerOrField(offers.unconfirmed)
_ON_BOARD = Units(offers.in_battle).maybe
_PAPER = Paper(_.later("N|TEXT")).maybe


def _or_later(report: type[units.Report]) -> Callable[..., list[GameFact]]:
    return lambda context, named: units.with_numbers_later(
        context, report, *(named if isinstance(named, SomePieces) else (named, None))
    )


def _paying(report: type[Restoring]) -> Callable[..., GameFact]:
    return lambda context, named, double: report(named, bool(double))


def _with_board(report: type[officers.Surrender | fields.Fall]) -> Callable[..., GameFact]:
    return lambda context, who, board: report(who, board or ())


def _officer_or_field(who: str) -> tuple[str | None, str | None]:
    return (None, who) if who in FIELDS else (who, None)


def _empty(context: LineContext[Division], who: str, board: tuple[str, ...] | None) -> GameFact:
    return debts.Empty(*_officer_or_field(who), board or ())


def _waive(context: LineContext[Division], who: str, reason: str) -> GameFact:
    if who.isdecimal():
        return supply.settle(context, int(who), reason)
    return debts.Waive(*_officer_or_field(who), reason)


# Laid out by hand, so that a verb is a row of a table and not seven lines.
# fmt: off
_CLOCK = (
    Verb(Term("start старт начать"), (), timekeeping.start,
         _.later("End the set-up, and begin day 1"), _.later("start"),
         sets_clock=True, by_radio=False),
    Verb(Term("pause пауза"), (), timekeeping.pause,
         _.later("Stop the clock and the sound"), _.later("pause"), sets_clock=True),
    Verb(Term("resume продолжить"), (OneOf(Term("elapsed прошло")).maybe,), timekeeping.resume,
         _.later("Set the clock going; after a crash, `elapsed` says that play went on"),
         _.later("resume"), sets_clock=True),
    Verb(Term("extend продлить"), (Minutes(),), timekeeping.extend,
         _.later("Hold this phase's last second for so long"), _.later("extend 2:00"),
         sets_clock=True),
    Verb(Term("skip пропустить"), (), timekeeping.skip,
         _.later("Go to the next phase"), _.later("skip"), sets_clock=True, by_radio=False),
    Verb(Term("end конец"), (OneOf(Term("victory победа"), Term("defeat поражение")).maybe,),
         timekeeping.end,
         _.later("End the game"), _.later("end victory"), sets_clock=True, by_radio=False),
)
_UNITS = (
    Verb(Term("place выставить pl выс"), (Units(offers.in_field_reserves, takes_later=True),),
         _or_later(units.Place),
         _.later("Pieces go onto the board; logging this is optional"), _.later("place 3 4")),
    Verb(Term("exhaust истощить ex ист снять истощён истощены"),
         (Units(offers.in_battle, takes_later=True),),
         _or_later(units.Exhaust),
         _.later("Our side takes pieces off the board; ?3 is three pieces, numbers later"),
         _.later("exhaust 3 7 10-12")),
    Verb(Term("capture захватить cap зах захвачен захвачены"),
         (Units(offers.in_battle, takes_later=True),),
         _or_later(units.Capture),
         _.later("The enemy takes pieces; a commander on one dies"), _.later("capture 4")),
    Verb(Term("wound ранить wo ран ранен ранены"), (Units(offers.able_to_pay, takes_later=True),),
         _or_later(debts.Wound),
         _.later("Pieces given to a barrage, a raid or a breakthrough"), _.later("wound 2 8")),
    Verb(Treat.term, (Units(offers.wounded, takes_all=True), OneOf(DOUBLE).maybe), _paying(Treat),
         _.later("Treat the wounded, for medicine and fuel or for twice the medicine"),
         _.later("treat 2 8 double")),
    Verb(Refit.term, (Units(offers.refittable, takes_all=True), OneOf(DOUBLE).maybe),
         _paying(Refit),
         _.later("Refit the exhausted, for shells and fuel or for twice the shells"),
         _.later("refit 3 7")),
    Verb(Term("transfer передать"), (Units(offers.standing), _OFFICER), units.Transfer,
         _.later("Give units to another officer, by order"), _.later("transfer 3 4 panin")),
)
_OFFICERS = (
    Verb(Term("send отправить отп"), (AnOfficer(offers.free_to_move), _PLACE),
         officers.Send,
         _.later("Give an officer a new post"), _.later("send panin bridge")),
    Verb(Term("lead возглавить"), (AnOfficer(offers.at_field), OneUnit(offers.in_field_reserves)),
         officers.Lead,
         _.later("An officer enters the board on a unit, as a GIPF piece"),
         _.later("lead zuev 14")),
    Verb(Term("relieve сменить rel см"),
         (AnOfficer(offers.at_field, _.later("OLD")), AnOfficer(offers.at_hq, _.later("NEW"))),
         officers.Relieve,
         _.later("An officer from HQ takes over a post and its GIPF piece"),
         _.later("relieve orlov panin")),
    Verb(Term("surrender плен"), (AnOfficer(offers.at_field), _ON_BOARD),
         _with_board(officers.Surrender),
         _.later("An officer surrenders; list his units that are on the board"),
         _.later("surrender gromov 8")),
    Verb(Term("shot выстрел"),
         (Shooter(offers.alive, _.later("SHOOTER")), AnOfficer(offers.alive, _.later("TARGET"))),
         officers.Shot,
         _.later("An officer fires his one shot"), _.later("shot panin sedov")),
    Verb(Term("kill погиб"), (_OFFICER,), officers.Kill,
         _.later("An officer dies in some other way"), _.later("kill zuev")),
    Verb(Term("disarm разоружить"), (_OFFICER,), officers.Disarm,
         _.later("An officer hands over his pistol, or loses it"), _.later("disarm panin")),
    Verb(Term("rearm вооружить"), (_OFFICER,), officers.Rearm,
         _.later("He gets his own pistol back"), _.later("rearm panin")),
)
_REPLIES = (
    Verb(Term("confirm подтвердить ok да"), (_UNCONFIRMED.maybe,), fields.confirm,
         _.later("The field confirms a death or a fall that gmkit worked out"),
         _.later("confirm zuev")),
    Verb(Term("no нет"), (_UNCONFIRMED.maybe,), denial.deny,
         _.later("The field denies it: list the reports that it rests on, to correct one"),
         _.later("no zuev")),
    Verb(Term("denied отрицают"), (_UNCONFIRMED,), messages.denied,
         _.later("Log that the field denies it, as its phone does"), _.later("denied zuev")),
    Verb(Term("tell телефонограмма смс sms"), (FIELD, TEXT), messages.Tell,
         _.later("Send words to a field's phone; a question gets yes and no buttons"),
         _.later("tell bridge is 12 on the board?")),
    Verb(Term("release огласить"), (OfficerOrField(fields.unreleased).maybe,), fields.release,
         _.later("Let deaths, surrenders and falls onto the players' screen: all, or one"),
         _.later("release zuev")),
    Verb(ticks.TICK,
         (OneOf(*ticks.ITEMS.values(), label=_.later("ITEM")).maybe,
          Number(_.later("N"), 1, LAST_DAY).maybe), ticks.tick,
         _.later("Tick off a night's item or a card, with nothing to enter; alone, the first"),
         _.later("tick letter")),
)
_BATTLE = (
    Verb(Term("raid налёт"), (AnOfficer(offers.at_hq).maybe,), attacks.raid,
         _.later("One more air raid now, rolled or on a named officer"), _.later("raid"),
         by_radio=False),
    Verb(Term("tanks танки прорыв"), (FIELD, Number(_.later("N"), 1, MOST_TANKS)), attacks.tanks,
         _.later("A tank breakthrough, now"), _.later("tanks bridge 3")),
    Verb(Term("postpone отложить"), (Minutes().maybe,), schedule.postpone,
         _.later("Put off the next attack, by two minutes unless told"), _.later("postpone 3:00"),
         by_radio=False),
    Verb(Term("calloff отозвать"), (), schedule.call_off,
         _.later("Call off the next attack"), _.later("calloff"), by_radio=False),
    Verb(Term("empty пусто"), (OfficerOrField(offers.debtors), _ON_BOARD), _empty,
         _.later("A debtor has no piece to give; list the units that are on the board"),
         _.later("empty orlov")),
    Verb(Term("fall пал потеряно"), (FIELD, _ON_BOARD), _with_board(fields.Fall),
         _.later("A field had no piece to move; list the units on its board"),
         _.later("fall bridge 14 15")),
    *(verb._replace(by_radio=False) for verb in _REPLIES),
    Verb(Term("retake отбить"), (FIELD, AnOfficer(offers.free_to_move), OneUnit(offers.standing)),
         fields.Retake,
         _.later("A fallen field is ours again, with this commander on this unit"),
         _.later("retake bridge panin 20"), by_radio=False),
    Verb(Term("reward награда"), (_PAPER,), papers.reward,
         _.later("A German GIPF piece is taken: the next card, card N, or your own words"),
         _.later("reward")),
)
_SUPPLY = (
    Verb(Term("letter письмо"), (Percentages(),), supply.Letter,
         _.later("New shares for shells, medicine and fuel"), _.later("letter 60 22 18")),
    Verb(Term("deliver поставка"), (Figures().maybe,), supply.deliver,
         _.later("Post tonight's delivery now; figures are for typing in a paper log"),
         _.later("deliver"), by_radio=False),
    Verb(Term("settle довезти"), (Number(_.later("NIGHT"), 0, 999),), supply.settle,
         _.later("Post what a delivery lacked, or take back its excess"), _.later("settle 1"),
         by_radio=False),
    Verb(Term("count сверка"), (Figures(signed=True),), supply.Counted,
         _.later("What the players' books say now; - leaves a figure out"),
         _.later("count 9404 1522 281")),
    TALLY,
    Verb(Term("order приказ"), (_PAPER,), papers.order,
         _.later("Issue a written order: the next, number N, or your own words"), _.later("order"),
         by_radio=False),
    Verb(Term("announce объявить"), (TEXT,), papers.Announce,
         _.later("Put words on the players' screen"), _.later("announce tea is ready"),
         by_radio=False),
)
_MASTER = (
    Verb(Term("adjust поправка"), (Changes(), REASON), supply.adjust,
         _.later("Add to the stock or take from it"), _.later("adjust fuel -20 a barrel burnt")),
    Verb(Term("waive простить"),
         (DebtorOrNight(offers.debtors, _.later("OFFICER|FIELD|NIGHT")), REASON), _waive,
         _.later("Let go of a debtor's oldest debt, or of a night's gap"),
         _.later("waive orlov he was not told")),
    Verb(Term("mark состояние"), (Units(offers.every_unit), OneOf(*STATE_TERMS), REASON),
         units.Mark,
         _.later("Set units' state, at no cost"), _.later("mark 3 ready a reward")),
    Verb(Term("revive вернуть"), (AnOfficer(offers.out), Reason(REASON.label, _PLACE)),
         staffing.Revive,
         _.later("Bring an officer back into the game"), _.later("revive zuev he escaped")),
    Verb(Term("absent неявка"), (_OFFICER, AnOfficer(offers.alive, _.later("HEIR")).maybe),
         staffing.Absent,
         _.later("A no-show: his units go to the heir, or are shared out"),
         _.later("absent titov")),
    Verb(Term("join прибыл"), (_NAME, Units(offers.standing).maybe), staffing.join,
         _.later("A latecomer joins at HQ, and takes these units"), _.later("join Ershov 5 11")),
    Verb(Term("succeed преемник"), (AnOfficer(offers.out), _NAME), staffing.succeed,
         _.later("A new role for a player who is out, with his old units"),
         _.later("succeed zuev Ershov")),
    Verb(Term("reinforce подкрепление"),
         (_OFFICER, OneOf(*TYPE_TERMS), Norms().maybe, Remark(_.later("NAME")).maybe),
         staffing.reinforce,
         _.later("A new unit; without figures it is an average one of its type"),
         _.later("reinforce panin rifle")),
    Verb(Term("set настроить"), (KeyAndValue(),), days.set_setting,
         _.later("Change a setting of the scenario from now on"), _.later("set raids.per_day 2")),
)
# fmt: on

GRAMMAR = Grammar(
    {
        _.later("Units"): _UNITS,
        _.later("Officers"): _OFFICERS,
        _.later("Attacks and fields"): _BATTLE,
        _.later("Supply and papers"): _SUPPLY,
        _.later("The clock"): _CLOCK,
        boards.SECTION: boards.VERBS,
        **COMMON,
        _.later("The master's word"): [verb._replace(by_radio=False) for verb in _MASTER],
    },
    PlainWords(),
)
line = GRAMMAR.line
