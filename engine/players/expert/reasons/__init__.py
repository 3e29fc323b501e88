"""Puts the expert's reasons into words. A `why_` function gives a clause to follow "because".

A clause states a fact that the seat can know, or says with "look" that it is the expert's opinion.
Each one needs a check in tests/kit/claims.py.
"""
