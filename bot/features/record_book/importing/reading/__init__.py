"""Bytes in, games out. It is pure, and runs in a worker process.

`sheets` makes rows of the bytes, and `tables` finds the headings. One of the layouts (`export`,
`by_game`, `by_side`) gathers each game's cells, and `scores` judges them. Whatever is in doubt is
raised as a `Question`, and the file is read again once that has its answer.
"""
