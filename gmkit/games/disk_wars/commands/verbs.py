"""The command language of Disk Wars."""

from __future__ import annotations

from gmkit.core.entering.verbs import COMMON
from gmkit.core.errors import BadInput
from gmkit.core.i18n import Translator
from gmkit.core.language.grammar import Grammar, Verb
from gmkit.core.language.naming import Several
from gmkit.core.language.params import Number, OneOf
from gmkit.core.language.words import Term
from gmkit.core.rules import LineContext
from gmkit.games.disk_wars.combat.melee import Choice
from gmkit.games.disk_wars.commands.params import (
    DISK,
    PLAYER,
    READY_DISK,
    SPELL,
    TERRAIN,
    WINNER,
    Choices,
    Clauses,
    ClauseValues,
    Hit,
    Inches,
    Stack,
)
from gmkit.games.disk_wars.facts.activation import Ability, Activate, Cast, Move, Place
from gmkit.games.disk_wars.facts.base import BattleFact
from gmkit.games.disk_wars.facts.effects import Damage, Destroy, Heal, Modify
from gmkit.games.disk_wars.facts.fighting import Fight, Resolve
from gmkit.games.disk_wars.facts.rounds import NextPhase, Pass, Reinforce, Start, Win
from gmkit.games.disk_wars.facts.shooting import Shoot
from gmkit.games.disk_wars.state import nouns
from gmkit.games.disk_wars.state.battle import Battle
from gmkit.games.disk_wars.state.nouns import AT, HIT, MOST, ON, OVER

_ = Translator(__name__)

_IN = Term("in в у near --terrain")
_FLIPS = Term("flips переворотов переворота переворот")
_RANGE = Term("range дальность")
_THROUGH = Term("through через")
_BY = Term("by от")
_ABILITY = Term("ability свойство --ability")
_CAST = Term("cast заклинание --cast")

_COUNT = Number("N", 1, MOST)
_POSITION = {ON: DISK, OVER: DISK, _IN: TERRAIN}
_SOURCE = Clauses({_BY: DISK})
_TARGETS = Several(DISK, _.later("TARGETS")).maybe
_NOTHING = ClauseValues({})

Ids = tuple[str, ...]


def _start(context: LineContext[Battle], first: str | None) -> Start:
    return Start(first or context.dice(Start.kind).pick(list(context.state.players)))


def _reinforce(context: LineContext[Battle], player: str, count: int | None) -> Reinforce:
    return Reinforce(player, count or context.state.players[player].may_bring or 1)


def _pass(context: LineContext[Battle]) -> Pass:
    player = context.state.turn
    return Pass(player.id if player else None)


def _position(given: ClauseValues) -> tuple[Ids, Ids, Ids]:
    terrain = dict.fromkeys(code for code in given.all(_IN) if code != nouns.OPEN)
    return given.all(ON), given.all(OVER), tuple(terrain)


def _move(context: LineContext[Battle], disk: str, given: ClauseValues | None) -> Move:
    return Move(disk, *_position(given or _NOTHING), (given or _NOTHING).one(_FLIPS))


def _place(context: LineContext[Battle], disk: str, given: ClauseValues | None) -> Place:
    return Place(disk, *_position(given or _NOTHING))


def _cast(
    context: LineContext[Battle], disk: str, spell: str, on: str | None, targets: Ids | None
) -> Cast:
    return Cast(disk, spell, tuple(dict.fromkeys(targets or ())))


def _activate(
    context: LineContext[Battle],
    disk: str,
    action: str | None,
    spell: str | None,
    targets: Ids | None,
) -> BattleFact:
    if action == _CAST.code and spell:
        return _cast(context, disk, spell, None, targets)
    if action == _CAST.code or spell or targets:
        raise BadInput(_("A spell is cast so: `cast DISK SPELL TARGETS`"))
    return Ability(disk) if action else Activate(disk)


def _shoot(context: LineContext[Battle], disk: str, given: ClauseValues | None) -> Shoot:
    given = given or _NOTHING
    return Shoot(disk, given.one(AT), given.one(_RANGE), given.all(_THROUGH), given.all(HIT))


def _melee(context: LineContext[Battle], choices: list[Choice] | None) -> Fight:
    made = [choice for choice in choices or () if choice.action]
    if any(choice.action != nouns.WAITS.code and not choice.other for choice in made):
        raise BadInput(_("A choice names two disks, as in `melee 7 defends 3`"))
    return Fight(choices[0].disk if choices else None, tuple(" ".join(it).strip() for it in made))


def _modify(
    context: LineContext[Battle], disk: str, stat: str, amount: int, lasting: str | None
) -> Modify:
    return Modify(disk, stat, amount, bool(lasting))


def _damage(
    context: LineContext[Battle], disk: str, amount: int, given: ClauseValues | None
) -> Damage:
    return Damage(disk, (given or _NOTHING).one(_BY), amount)


def _destroy(context: LineContext[Battle], disk: str, given: ClauseValues | None) -> Destroy:
    return Destroy(disk, (given or _NOTHING).one(_BY))


_ROUND = (
    Verb(
        Term("start старт"),
        (PLAYER.maybe,),
        _start,
        _.later("Begin the first round; the first player is drawn by lot unless he is named"),
        _.later("start"),
    ),
    Verb(
        Term("reinforce пополнение"),
        (PLAYER, _COUNT.maybe),
        _reinforce,
        _.later("Bring disks from the top of a player's stack: as many as allowed, or N"),
        _.later("reinforce elves 2"),
    ),
    Verb(
        Term("pass пас"),
        (),
        _pass,
        _.later("The player whose turn it is activates or shoots no more in this phase"),
        _.later("pass"),
    ),
    Verb(
        Term("next дальше next-phase"),
        (),
        NextPhase,
        _.later("Go on to the next phase"),
        _.later("next"),
    ),
    Verb(
        Term("win победа"),
        (WINNER,),
        Win,
        _.later("End the game by the referee's word: name the winner, or a draw"),
        _.later("win elves"),
    ),
)
_ACTIVATION = (
    Verb(
        Term("move ход"),
        (READY_DISK, Clauses({**_POSITION, _FLIPS: _COUNT})),
        _move,
        _.later("Move a disk, and say where it ends: on and over which disks, in what terrain"),
        _.later("move 1 on 8 in ruins"),
    ),
    Verb(
        _CAST,
        (READY_DISK, SPELL, OneOf(ON).maybe, _TARGETS),
        _cast,
        _.later("Cast a spell from the player's stack"),
        _.later("cast 4 fireball 8"),
    ),
    Verb(
        _ABILITY,
        (READY_DISK,),
        Ability,
        _.later("Use a disk's special ability; enter what it does as an effect"),
        _.later("ability 3"),
    ),
    Verb(
        Term("activate активировать"),
        (READY_DISK, OneOf(_ABILITY, _CAST).maybe, SPELL.maybe, _TARGETS),
        _activate,
        _.later("Mark a disk as activated, though it does nothing"),
        _.later("activate 2"),
    ),
)
_FIGHTING = (
    Verb(
        Term("shoot выстрел"),
        (READY_DISK, Clauses({AT: DISK, HIT: Hit(), _RANGE: Inches(), _THROUGH: TERRAIN})),
        _shoot,
        _.later("Shoot, and name the disk under each missile that hit; 8+9 if it fell on two"),
        _.later("shoot 2 at 8 hit 8 8+9"),
    ),
    Verb(
        Term("melee бой"),
        (Choices(),),
        _melee,
        _.later("Fight out the stack that a disk is in, with any choices that it calls for"),
        _.later("melee 8 defends 1"),
    ),
    Verb(
        Term("resolve разбор"),
        (Stack(_.later("LABEL A/D/T on LABEL A/D/T…")),),
        Resolve,
        _.later("Work out any stack at any time; the game does not change"),
        _.later("resolve A 3/2/4 on B 5/2/3"),
        runs_on=True,
    ),
)
_EFFECTS = (
    Verb(
        Term("place положить"),
        (DISK, Clauses(_POSITION)),
        _place,
        _.later("Say where a disk lies, without activating it"),
        _.later("place 2 in forest"),
    ),
    Verb(
        Term("modify поправка"),
        (
            DISK,
            OneOf(*nouns.STATS.values()),
            Number("±N", -MOST, MOST),
            OneOf(Term("lasting насовсем")).maybe,
        ),
        _modify,
        _.later("Change a disk's figure until cleanup or, if lasting, while it lives"),
        _.later("modify 1 speed +3"),
    ),
    Verb(
        Term("damage урон"),
        (DISK, _COUNT, _SOURCE),
        _damage,
        _.later("Deal damage to a disk"),
        _.later("damage 8 2 by 4"),
    ),
    Verb(
        Term("heal лечить"),
        (DISK,),
        Heal,
        _.later("Take a wound marker off a disk"),
        _.later("heal 8"),
    ),
    Verb(
        Term("destroy уничтожить"),
        (DISK, _SOURCE),
        _destroy,
        _.later("Kill a disk outright"),
        _.later("destroy 8 by 4"),
    ),
)

GRAMMAR = Grammar(
    {
        _.later("The round"): _ROUND,
        _.later("Activation"): _ACTIVATION,
        _.later("Shooting and melee"): _FIGHTING,
        _.later("Effects of spells and abilities"): _EFFECTS,
        **COMMON,
    }
)
