"""The campaign's command language."""

from __future__ import annotations

from gmkit.core.entering.verbs import COMMON
from gmkit.core.i18n import Translator
from gmkit.core.language.grammar import Grammar, Verb
from gmkit.core.language.naming import Several
from gmkit.core.language.params import Keyed, Number, OneOf
from gmkit.core.language.words import Term
from gmkit.core.rules import LineContext
from gmkit.games.tunisia.facts import battles, bombing, initiative, moving, repairs, turns
from gmkit.games.tunisia.params import A_MISSION, Armies, UnitWords, a_territory, an_army
from gmkit.games.tunisia.state import nouns
from gmkit.games.tunisia.state.campaign import Army, Campaign

_ = Translator(__name__)


def _has_fought(state: Campaign, army: Army) -> bool:
    return army.territory is not None and state.has_fought(army.id)


def _is_damaged(state: Campaign, army: Army) -> bool:
    return army.territory is not None and bool(army.damaged)


def _retreat(
    context: LineContext[Campaign], armies: tuple[str, ...], territory: str
) -> moving.Retreat:
    return moving.Retreat(tuple(dict.fromkeys(armies)), territory)


_TERRITORY = a_territory()
_BATTLEFIELD = a_territory(Campaign.has_battle_left)
_ENGAGED = an_army(lambda state, army: army.territory and state.at(army.territory, army.side.enemy))
_DIE = Number("1-6", 1, 6)
_ROLL = Keyed(nouns.ROLL, _DIE, bare=True).maybe
_RESULTS = (*nouns.SIDE_TERMS, nouns.DRAW)

GRAMMAR = Grammar(
    {
        _.later("Bombing and moves"): (
            Verb(
                Term("bomb бомбить бомбардировка"),
                (_TERRITORY, _ROLL, Keyed(nouns.SAVES, Several(_DIE, "1-6…")).maybe),
                bombing.bomb,
                _.later("The Allies' bombing; dice that you do not type are rolled"),
                _.later("bomb tebourba roll 6 saves 3 4 5"),
            ),
            Verb(
                Term("move марш идти"),
                (an_army(moving.destinations), _TERRITORY, OneOf(nouns.RAIL).maybe, _ROLL),
                moving.move,
                _.later("One road, or any distance by rail; a roll is for a bombing of 5"),
                _.later("move guards tebourba"),
            ),
            Verb(
                Term("pin связать"),
                (_ENGAGED, _ENGAGED.maybe),
                initiative.pin,
                _.later("The first army ties the second down; leave that out to roll for it"),
                _.later("pin jaegers guards"),
            ),
        ),
        _.later("Battles"): (
            Verb(
                Term("mission миссия"),
                (
                    _BATTLEFIELD,
                    A_MISSION.maybe,
                    Keyed(nouns.ROLL, Number("N", 1, 999), bare=True).maybe,
                ),
                initiative.mission,
                _.later("Name the mission that the initiative chose; on a tie it is rolled"),
                _.later("mission tebourba"),
            ),
            Verb(
                Term("order порядок"),
                (_BATTLEFIELD, Armies(_ENGAGED).maybe),
                initiative.order,
                _.later("The order of consecutive battles; leave the armies out to roll for it"),
                _.later("order tebourba lancers guards"),
            ),
            Verb(
                Term("battle бой битва"),
                (
                    _BATTLEFIELD,
                    Armies(_ENGAGED, nouns.WINNER, *_RESULTS),
                    Keyed(nouns.WINNER, OneOf(*_RESULTS), bare=True),
                    Keyed(nouns.AIR, OneOf(*nouns.AIR_TERMS, label=_.later("LEVEL"))).maybe,
                    Keyed(nouns.RETREAT, _TERRITORY).maybe,
                ),
                battles.battle,
                _.later("A result from the table, the Luftwaffe's part, and where the loser goes"),
                _.later("battle tebourba guards jaegers winner allies air sporadic"),
            ),
            Verb(
                Term("loss потери"),
                (an_army(_has_fought), UnitWords(_.later("UNITS STATE…"), _has_fought)),
                battles.loss,
                _.later("What is left of units: above-half, half, below-half or destroyed"),
                _.later("loss guards rifles half guns destroyed"),
            ),
            Verb(
                nouns.RETREAT,
                (Several(an_army(lambda state, army: army.beaten), _.later("ARMIES")), _TERRITORY),
                _retreat,
                _.later("Armies that did not win leave for a friendly neighbour"),
                _.later("retreat jaegers djedeida"),
            ),
        ),
        _.later("The end of a turn"): (
            Verb(
                Term("repair пополнить"),
                (
                    an_army(_is_damaged),
                    UnitWords(
                        _.later("UNITS full|half… between|port"), _is_damaged, *repairs.WAYS
                    ).maybe,
                ),
                repairs.repair,
                _.later("Repair units, or all of them; add `between` for battles, or `port`"),
                _.later("repair guards rifles full guns half"),
            ),
            Verb(
                nouns.RETURN,
                (an_army(turns.is_due), _TERRITORY),
                turns.Return,
                _.later("Bring an annihilated army back"),
                _.later("return jaegers bizerte"),
            ),
            Verb(
                Term("end-turn конец-хода end конец"),
                (),
                turns.EndTurn,
                _.later("Count the initiative, lift the bombing, and begin the next turn"),
                _.later("end-turn"),
            ),
        ),
        **COMMON,
    }
)
