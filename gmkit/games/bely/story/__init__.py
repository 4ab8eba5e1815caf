"""The game told afterwards, from its facts: why each loss came about, and each officer's evening.

A name tells neither its owner's sex nor how it declines (Ким, Гогоберидзе). So the Russian is in
the historic present, with every name in the nominative and no pronoun, which is right for anybody.
"""
