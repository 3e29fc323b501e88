"""How the price of a decision compares with its cost in hands played to the end."""
