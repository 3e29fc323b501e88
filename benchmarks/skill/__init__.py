"""How well Skill tells good play from bad."""
