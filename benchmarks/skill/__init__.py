"""How well Skill tells good play from bad.

Each style plays seat 0 of a Daily hand among `normal` players. These figures are from 1,200 deals
for its margin (± 90), and the first 200 for Skill; `python -m benchmarks.skill` rates 400.
The network never met the eleven styles that are not computer levels, but calibration met several,
on other deals, and all are variations on the levels.

    Style             Margin  Lost   Skill
    expert            +554    0      100
    half expert       +349    323    81
    normal            +150    559    70
    hoarder           +141    584    69
    counter           +134    525    72
    patchy expert     -150    657    65
    half careless     -240    817    60
    half spendthrift  -268    884    56
    half easy         -293    825    57
    careless expert   -418    938    58
    spendthrift       -429    986    52
    easy              -555    981    50
    careless          -656    1,194  47
    miser             -1,010  1,619  46

    Pairs of styles       Margin gap  Lost gap  Better has higher Skill
    19, 200 to 400 apart  296         235       71% ± 2 of deals
    14, 500 to 700 apart  593         478       82% ± 2 of deals

Ties count against, and gaps in points lost should be within 25% of those in margin. The means
depend on which styles are compared: the two wider pairs with `miser` come to only 52% and 68%.

    Trick, on 50 deals            Skill                   Without it
    normal never going out        62.2                    68.6
    half expert never going out   75.2                    82.0
    normal going out at once      68.4                    68.6
    normal never taking the pile  61.5                    68.6
    Never melding                 20.1                    68.6
    One card a move               The same on every deal

    Hints on its costliest        1 decision  4 decisions  None
    easy                          53.3        59.6         49.6
    normal                        69.4        64.4         68.6
    half expert                   81.7        67.7         82.0

A rating took 0.06 s at the median and at most 0.34 s. Never melding took up to 0.47 on 12 deals.
"""
