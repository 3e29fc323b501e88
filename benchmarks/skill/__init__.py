"""How well Skill tells good play from bad.

Each style plays seat 0 of a Daily hand among `normal` players. These figures are from 1,200 deals
for its margin (± 90), and the first 200 for Skill; `python -m benchmarks.skill` rates 400.
All are variations on the levels. Calibration met several on other deals, and the network was
trained on habits like theirs.

    Style             Margin  Lost   Skill
    expert            +620    0      100
    half expert       +317    250    84
    normal            +150    489    72
    hoarder           +141    509    72
    counter           +134    449    76
    patchy expert     -124    580    67
    half careless     -240    759    61
    half spendthrift  -268    811    58
    half easy         -293    736    60
    careless expert   -422    970    56
    spendthrift       -429    901    53
    easy              -555    859    53
    careless          -656    1,153  47
    miser             -1,010  1,661  46

    Pairs of styles       Margin gap  Lost gap  Better has higher Skill
    17, 200 to 400 apart  311         239       69% ± 2 of deals
    14, 500 to 700 apart  589         504       82% ± 2 of deals

Ties count against, and gaps in points lost should be within 25% of those in margin. The means
depend on which styles are compared: the two wider pairs with `miser` come to only 56% and 60%.
Other weights for the yardsticks, and caps on one decision's loss, gave 78% to 83%.

    Trick, on 50 deals            Skill                   Without it
    normal never going out        63.3                    70.5
    half expert never going out   77.6                    83.8
    normal going out at once      70.2                    70.5
    normal never taking the pile  63.6                    70.5
    Never melding                 19.8                    70.5
    One card a move               The same on every deal

    Hints on its costliest        1 decision  4 decisions  None
    easy                          56.5        62.2         52.0
    normal                        71.2        64.8         70.5
    half expert                   84.8        70.5         83.8

A rating took 0.06 s at the median and at most 0.45 s. Never melding took up to 0.44 on 12 deals.
"""
