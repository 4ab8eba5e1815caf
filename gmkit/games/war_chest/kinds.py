"""Every kind of fact that this game stores."""

from gmkit.core.history.stored_facts import kinds_of
from gmkit.games.war_chest import decrees, face_down, manoeuvres, muster, placing, rounds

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
    muster.Players,
    muster.Nobility,
    muster.Decrees,
    muster.Lineup,
    muster.Enrol,
    muster.Deal,
    muster.Draft,
    muster.Pick,
    muster.Toss,
    placing.Bolster,
    placing.Redeploy,
    placing.Deploy,
    rounds.Draw,
    rounds.Resign,
    rounds.Tie,
)
