"""How the price of a decision compares with its cost in hands played to the end.

`python -m benchmarks.prices LEVEL --hands 130` gave these figures, in two minutes a level, on
deals that the scales were not fitted on. Intervals are 95%. Price over cost should be from 0.75
to 1.3, and only the totals and dirtying are measured closely enough to tell.

                      Among experts                      Among `normal` players
    Kind              Tried  Price  Cost       Ratio     Tried  Price  Cost       Ratio
    passing_pile      70     316    275 ± 183  1.15      94     364    85 ± 227   4.30
    bad_pile          59     225    118 ± 145  1.91      54     198    65 ± 287   3.04
    dirtying          254    410    485 ± 69   0.85      260    375    311 ± 60   1.21
    spending_wilds    260    130    169 ± 80   0.77      260    140    183 ± 107  0.76
    spending_pairs    257    83     94 ± 87    0.88      236    75     38 ± 108   1.98
    holding_back      226    154    147 ± 77   1.05      260    130    116 ± 106  1.12
    risky_discard     258    76     55 ± 98    1.38      260    78     62 ± 138   1.26
    wasteful_discard  260    176    168 ± 69   1.05      260    175    183 ± 108  0.96
    staying_in        18     432    399 ± 249  1.08      18     464    270 ± 181  1.72
    out_too_soon      39     312    316 ± 134  0.99      36     299    253 ± 146  1.18
    other melds       231    213    288 ± 90   0.74      186    167    197 ± 103  0.85
    other discard     54     42     146 ± 242  0.28      89     47     -2 ± 236
    all charged       1,986  184    203 ± 27   0.91      2,013  174    146 ± 41   1.20
    not charged       260    0      2 ± 68               260    0      8 ± 96
"""
