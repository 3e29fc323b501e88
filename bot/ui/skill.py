"""A hand's Skill in words."""

from bot.model.parts import lines


def skill_told(skill: int, *, hinted: bool = False) -> str:
    what = "Hinted moves are left out." if hinted else "Skill rates your choices, not your cards."
    return lines(f"**Skill {skill}** out of 100", f"-# {what} 70 is steady play.")
