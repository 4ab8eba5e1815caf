"""Every kind of fact that this game stores."""

from gmkit.core.history.stored_facts import kinds_of
from gmkit.games.war_chest.facts import decrees, face_down, manoeuvres, placing, rounds, setup

KINDS = kinds_of(
    decrees.Proclaim,
    decrees.Reinforce,
    decrees.Discard,
    face_down.Pass,
    face_down.Initiative,
    face_down.Recruit,
    manoeuvres.Move,
    manoeuvres.Attack,
    manoeuvres.Control,
    manoeuvres.UseTactic,
    manoeuvres.Push,
    manoeuvres.Defend,
    manoeuvres.Skip,
    setup.Players,
    setup.Nobility,
    setup.Decrees,
    setup.Lineup,
    setup.Enrol,
    setup.Deal,
    setup.Draft,
    setup.Pick,
    setup.Toss,
    placing.Bolster,
    placing.Redeploy,
    placing.Deploy,
    rounds.Draw,
    rounds.Resign,
    rounds.Tie,
)
