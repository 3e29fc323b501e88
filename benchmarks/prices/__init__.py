"""How the price of a decision compares with its cost in hands played to the end.

`python -m benchmarks.prices LEVEL` gave these figures on about 600 hands a level, which take five
minutes and which the scales were not fitted on. Intervals are 95%. Price over cost should be from
0.75 to 1.3.

                     Among experts                           Among `normal` players
    Kind             Tried Price Cost      Ratio             Tried Price Cost      Ratio
    passing_pile     394    301  316 ± 51  0.95 (0.82-1.14)  413    306  256 ± 37  1.20 (1.04-1.40)
    bad_pile         308    168  252 ± 67  0.67 (0.53-0.91)  240    145  151 ± 50  0.96 (0.72-1.45)
    dirtying         314    378  468 ± 58  0.81 (0.72-0.92)  326    388  312 ± 35  1.24 (1.12-1.40)
    spending_wilds   707    168  223 ± 30  0.75 (0.66-0.87)  771    163  122 ± 15  1.33 (1.19-1.52)
    spending_pairs   625    47   79 ± 24   0.60 (0.45-0.86)  568    47   41 ± 13   1.13 (0.86-1.66)
    holding_back     678    158  121 ± 25  1.31 (1.08-1.65)  818    145  170 ± 21  0.86 (0.76-0.98)
    risky_discard    1,045  68   76 ± 23   0.90 (0.69-1.29)  1,351  67   74 ± 11   0.90 (0.78-1.07)
    wasteful_discard 692    171  201 ± 30  0.85 (0.74-1.01)  773    162  162 ± 15  1.00 (0.92-1.10)
    staying_in       230    517  542 ± 66  0.95 (0.85-1.09)  258    487  466 ± 49  1.05 (0.95-1.17)
    out_too_soon     226    201  320 ± 52  0.63 (0.54-0.75)  181    248  227 ± 59  1.09 (0.87-1.48)
    other melds      613    182  229 ± 34  0.79 (0.69-0.93)  642    136  115 ± 24  1.19 (0.98-1.51)
    other discard    173    42   16 ± 39   2.58 (0.76-any)   354    44   40 ± 16   1.08 (0.78-1.79)
    all charged      6,005  169  199 ± 11  0.85 (0.81-0.90)  6,695  157  146 ± 7   1.08 (1.03-1.13)
    not charged      593    0    -8 ± 18                     630    0    -3 ± 7
"""
