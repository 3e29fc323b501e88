"""How well Skill tells good play from bad.

`python -m benchmarks.skill` gave these figures, in 9 minutes on one core of a shared Intel Xeon.
Each style plays seat 0 of a Daily hand among `normal` players: 1,200 deals for its margin (± 90),
and the first 400 for Skill. The network never met the eleven styles that are not computer levels,
but calibration did, on other deals, and all are variations on the levels.

    Style             Margin  Lost   Skill (5th to 95th percentile)
    expert            +518    0      100
    half expert       +304    284    83 (67-97)
    normal            +150    512    71 (56-85)
    hoarder           +141    573    70 (51-85)
    counter           +134    519    73 (50-89)
    patchy expert     -189    669    65 (42-88)
    half careless     -240    958    56 (30-76)
    half spendthrift  -268    806    59 (40-77)
    half easy         -293    834    58 (39-75)
    spendthrift       -429    896    54 (35-74)
    careless expert   -417    1,119  53 (21-81)
    easy              -555    1,021  50 (32-66)
    careless          -656    1,413  42 (15-68)
    miser             -1,010  1,666  45 (15-80)

    Pairs of styles       Margin gap  Lost gap  Better has higher Skill     Higher margin
    21, 200 to 400 apart  322         348       77% of deals (46% to 100%)  49% to 60%
    13, 500 to 700 apart  589         527       83% of deals (60% to 98%)   53% to 68%

Ties count against, and gaps in points lost should be within 25% of those in margin. The means
depend on which styles are compared. Across all fourteen, a point lost is 0.93 points of margin.

    Trick, on 100 deals           Skill                   Without it
    normal never going out        64.5                    69.8
    half expert never going out   74.6                    82.6
    normal going out at once      69.6                    69.8
    normal never taking the pile  65.0                    69.8
    Never melding                 17.1                    69.8
    One card a move               The same on every deal
"""
