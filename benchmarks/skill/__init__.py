"""How well Skill tells good play from bad.

Each style plays seat 0 of a Daily hand among `normal` players. These figures are from 1,200 deals
for its margin (± 90), and only the first 40 for Skill; `python -m benchmarks.skill` rates 400.
The network never met the eleven styles that are not computer levels, but calibration met several,
on other deals, and all are variations on the levels.

    Style             Margin  Lost   Skill
    expert            +518    0      100
    half expert       +304    265    83
    normal            +150    565    70
    hoarder           +141    542    71
    counter           +134    588    71
    patchy expert     -189    602    67
    half careless     -240    772    61
    half spendthrift  -268    853    57
    half easy         -293    724    60
    spendthrift       -429    976    52
    careless expert   -417    969    58
    easy              -555    943    52
    careless          -656    1,160  49
    miser             -1,010  1,567  50

    Pairs of styles       Margin gap  Lost gap  Better has higher Skill
    21, 200 to 400 apart  321         275       74% ± 4 of deals
    13, 500 to 700 apart  589         457       81% ± 6 of deals

Ties count against, and gaps in points lost should be within 25% of those in margin. The means
depend on which styles are compared: the two pairs with `miser` are little better than a coin.

    Trick, on 40 deals            Skill                   Without it
    normal never going out        62.6                    69.7
    half expert never going out   71.7                    82.6
    normal going out at once      69.4                    69.7
    normal never taking the pile  60.0                    69.7
    Never melding                 17.7                    69.7
    One card a move               The same on every deal

    Hints on its costliest        1 decision  4 decisions  None
    easy                          55.7        61.5         52.0
    normal                        71.1        65.0         69.7
    half expert                   84.2        71.3         82.6

A rating took 0.06 s at the median, and at most 0.2 s but for never melding, which took up to 0.51.
"""
