"""`resolve` takes the examples as the rules word them."""

import pytest

from gmkit.core.i18n import speaking
from tests.games.disk_wars.support import bundled, told


@pytest.mark.parametrize(
    ("heading", "stack", "working", "result"),
    [
        (
            "Например:",
            "диск А(3/2/4) нападает на В(5/2/3)",
            ": 2<4 - атакующий выжил, 3=3 - защищающийся убит.",
            "Убитые: В. Уцелевшие: А",
        ),
        (
            "Пример 1 (всегда сверху вниз):",
            "Диск В2(4/2/2) на А(3/2/4), А на В1(5/2/3).",
            " В2->А: 2=2 - В2 убит, 4=4 - А убит; до В1 очередь не дошла.",
            "Убитые: А, В2. Уцелевшие: В1",
        ),
        (
            "Пример 2 (падение):",
            "Диск С(4/2/3) на А(3/2/4) на В(5/2/3), причем С над В.",
            " С->А: 2<3 - С выжил, 4=4 - А убит; С подавляет В, но боя не происходит",
            "Убитые: А. Уцелевшие: С, В",
        ),
        (
            "Пример 3 (перенос повреждений).",
            "Диск С(2/2/2) на А(3/2/4), А на В(5/2/3).",
            " С->А: 2=2 - С убит, 2<4 - А выжил; А->В: 2=4-2 - А убит, 3=3 - В убит.",
            "Убитые: С, В, А. Уцелевшие: нет",
        ),
        (
            "Пример 4 (комбинированная атака)",
            "Диски А(3/2/3) и C(2/2/2) на В(5/2/4). А+С->В, В выбирает оборону от С",
            ": 2=2 - С убит, 4<3+2 - В убит.",
            "Убитые: В, C. Уцелевшие: А",
        ),
        (
            "Пример 5 (комбинированная защита.",
            "Диск В(5/2/4) на А(3/2/3) и С(2/2/2). Диск В выбирает атаку А",
            ", но защита А и С складывается: 2+2=4 - В убит, 5>3 - А - убит.",
            "Убитые: А, В. Уцелевшие: С",
        ),
    ],
)
def test_an_example_alone_or_with_its_working(heading, stack, working, result):
    with speaking("ru"):
        for text in (stack, stack + working, f"{heading} {stack}{working}"):
            assert told(bundled(), f"разбор {text}")[-1] == result


def test_a_disk_may_be_labelled_disk():
    lines = told(bundled(), "resolve disk 3/2/4 on B 5/2/3, disk attacks B")
    assert lines[-1] == "Killed: B. Left: disk"


def test_no_disk_is_passed_over_as_part_of_the_working():
    assert "5/2/3:" in bundled().misread("resolve A 3/2/4 on B 5/2/3: 2<4, C 9/9/9 on A")


@pytest.mark.parametrize(
    ("stack", "killed"),
    [
        ("Диски А(3/2/3) и С(2/2/2) нападают на В(5/2/4), В обороняется от С", "В, С"),
        ("Диск В(5/2/4) лежит на А(3/2/3) и С(2/2/2), В выбирает атаку на С", "С, В"),
        ("Диск А(3/2/9) со свойством ГОЛОВОРЕЗ на В(5/2/3) и С(1/1/1)", "В, С"),
        ("Диск В(1/2/4) на А(3/2/4) в руинах", "В"),
        ("Диск А(1/2/4) в руинах на В(3/2/4)", "нет"),
        ("В 1/2/4 на А 3/2/4, В руины", "нет"),
    ],
)
def test_other_stacks_in_the_same_manner(stack, killed):
    with speaking("ru"):
        assert told(bundled(), f"разбор {stack}")[-1].startswith(f"Убитые: {killed}.")


def test_a_disk_that_is_left_off_the_stack_is_doubted():
    def doubts(line):
        receipt = bundled().enter(line)
        return [it.subject for it in receipt.after.timeline.step(receipt.entry).doubts]

    assert doubts("resolve A 3/2/3, C 2/2/2 on B 5/2/4") == ["@a"]
    assert doubts("resolve A 3/2/3, B 5/2/4, A on B") == []
