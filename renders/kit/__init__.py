"""The drawing kit. It knows colours, letters and shapes, and nothing of the game.

Pictures are composed straight in one fixed palette, a byte a pixel, so saving one needs no
quantising. Edges are smooth because the palette holds blends of the colours that meet.
"""
