"""How a table heads the three goods, be it a book or a roster."""

from gmkit.tables import Column

GOODS_COLUMNS = (
    Column("shells", ("shells", "Снаряды", "снаряд")),
    Column("medicine", ("medicine", "Медикаменты", "аптечки", "мед")),
    Column("fuel", ("fuel", "Топливо", "бензин", "горючее", "ГСМ")),
)
