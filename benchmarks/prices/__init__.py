"""How the price of a decision compares with its cost in hands played to the end.

`python -m benchmarks.prices LEVEL --hands 1200` gave these figures in under ten minutes a level,
on deals that the scales were not fitted on. Intervals are 95%. Price over cost should be from 0.75
to 1.3.

                 Among experts                            Among `normal` players
Kind             Tried  Price Cost      Ratio             Tried  Price Cost     Ratio
passing_pile     866    277   316 ± 33  0.88 (0.79-0.98)  825    291   270 ± 27 1.08 (0.98-1.20)
bad_pile         739    215   227 ± 38  0.95 (0.81-1.14)  536    174   142 ± 36 1.22 (0.98-1.63)
dirtying         500    481   520 ± 43  0.92 (0.85-1.01)  542    443   342 ± 31 1.30 (1.19-1.43)
spending_wilds   1,576  152   278 ± 21  0.55 (0.51-0.59)  1,626  148   117 ± 10 1.26 (1.16-1.38)
spending_pairs   678    58    117 ± 25  0.50 (0.41-0.64)  478    47    37 ± 14  1.27 (0.92-2.07)
holding_back     1,251  162   149 ± 21  1.09 (0.96-1.26)  1,527  145   165 ± 15 0.88 (0.81-0.97)
risky_discard    2,667  74    88 ± 14   0.84 (0.72-1.00)  3,100  69    66 ± 7   1.05 (0.95-1.18)
wasteful_discard 1,412  170   180 ± 20  0.94 (0.85-1.06)  1,445  166   166 ± 12 1.00 (0.93-1.08)
staying_in       499    482   498 ± 47  0.97 (0.89-1.07)  480    500   471 ± 39 1.06 (0.98-1.16)
out_too_soon     314    198   325 ± 44  0.61 (0.54-0.71)  340    241   231 ± 37 1.04 (0.90-1.25)
other melds      701    339   402 ± 39  0.84 (0.77-0.93)  444    352   306 ± 40 1.15 (1.02-1.32)
other discard    204    37    36 ± 46   1.03 (0.46-any)   301    38    38 ± 22  1.00 (0.63-2.39)
all charged      11,407 185   222 ± 8   0.83 (0.80-0.86)  11,644 172   158 ± 6  1.09 (1.05-1.13)
not charged      1,200  0     -6 ± 12                     1,200  0     2 ± 7
"""
