"""Every sentence of an explanation. `[role|words]` point at patches, and `{name}` is filled in.

A pair is the sentence for one patch, and the sentence for several.
"""

Template = str | tuple[str, str]

# One number.
ALL_MINES = (
    "[clue|This {number}] touches only one covered patch, so [mine|that patch] is a mine.",
    "[clue|This {number}] touches only {patches}, so [mine|those patches] are mines.",
)
REST_ARE_MINES = (
    "[clue|This {number}] needs {needs} and has only one patch left, "
    "so [mine|that patch] is a mine.",
    "[clue|This {number}] needs {needs} and has only {patches} left, so [mine|those] are mines.",
)
ALL_SAFE = (
    "[clue|This {number}] already touches [known|{had}], so [safe|this patch] is safe.",
    "[clue|This {number}] already touches [known|{had}], so [safe|these patches] are safe.",
)
BLANK = (
    "[clue|This blank] touches no mine, so [safe|this patch] is safe.",
    "[clue|This blank] touches no mine, so [safe|these patches] are safe.",
)

# What a number tells of the patches that it shares.
HOLDS = "[clue|This {number}] needs {needs}, somewhere in [group|these {size} patches]."
HOLDS_MORE = (
    "[clue|This {number}] already has [known|{had}], so it needs {count} more, "
    "in [group|these {size} patches]."
)
AT_MOST = "[clue|This {number}] allows at most {mines} in [group|these {size} patches]."
AT_MOST_MORE = (
    "[clue|This {number}] already has [known|{had}], so it allows at most {count} "
    "in [group|these {size} patches]."
)
AT_LEAST = (
    "[clue|This {number}] needs {needs}, and [spare|{spare}] can hold only {room}, "
    "so at least {count} must be in [group|these {size} patches]."
)
PASSES_ON = (
    "[clue|This {number}] needs {needs} and gets {got} from [before|those patches], "
    "which leaves {holds} for [group|these {size} patches]."
)
PASSES_ON_THE_REST = (
    "[clue|This {number}] needs {needs}, with at most {got} in [before|those patches] "
    "and {room} [spare|here], so [group|these {size}] hold at least {count}."
)
SO_SAFE = (
    "[clue|This {number}] needs {needs} and gets {it} from [before|{those}], "
    "so [safe|this patch] is safe.",
    "[clue|This {number}] needs {needs} and gets {it} from [before|{those}], "
    "so [safe|these patches] are safe.",
)
SO_MINES = (
    "[clue|This {number}] needs {needs} but gets {got} from [before|{those}], "
    "so [mine|this patch] is a mine.",
    "[clue|This {number}] needs {needs} but gets {got} from [before|{those}], "
    "so [mine|these patches] are mines.",
)

# Counting.
LEFT = ("Only one mine is left to find.", "There are {count} mines left to find.")
LEFT_AFTER = (
    "Count [mine|the mines that the numbers prove], and only one is left to find.",
    "Count [mine|the mines that the numbers prove], and {count} are left to find.",
)
NONE_LEFT = (
    "Every mine has been found, so [safe|this patch] is safe.",
    "Every mine has been found, so [safe|all the other patches] are safe.",
)
NONE_WOULD_BE_LEFT = (
    "Those would be all the mines that the counter has left, so [safe|this patch] would be safe.",
    "Those would be all the mines that the counter has left, so [safe|the rest] would be safe.",
)
NONE_LEFT_AFTER = "Count [mine|the mines that the numbers prove], and none is left to find."
ONLY_MINES_LEFT = "As many mines are left as patches, so [mine|each patch that is left] is a mine."
GROUPS_HOLD = (
    "[groups|This group] must hold {holds}, to meet [clues|its number].",
    "[groups|These {size} separate groups] must hold {holds} between them, "
    "to meet [clues|their numbers].",
)
GROUPS_ALLOW = (
    "[groups|This group] can hold only {holds}, because of [clues|its number].",
    "[groups|These {size} separate groups] can hold only {holds} between them, "
    "because of [clues|their numbers].",
)
REST_SAFE = (
    "That uses up every mine, so [safe|this patch] is safe.",
    "That uses up every mine, so [safe|all the other patches] are safe.",
)
REST_MINED = (
    "That leaves one mine for one patch, so [mine|this patch] is a mine.",
    "That leaves {count} mines for {count} patches, so [mine|these patches] are mines.",
)

# Supposing.
SUPPOSE_MINE = "Suppose {also}that [mine|this patch] is a mine."
SUPPOSE_SAFE = "Suppose {also}that [safe|this patch] is safe."
TOO_MANY = "But then [broken|this {number}] would touch too many mines."
TOO_FEW = "But then [broken|this {number}] would have too few patches left for its mines."
GETS_TOO_MANY = (
    "But [broken|this {number}] needs only {needs}, and would get {got} from [before|{those}]."
)
GETS_TOO_FEW = (
    "But [broken|this {number}] needs {needs}, "
    "and with {got} from [before|{those}] it would fall short."
)
OVER_TOTAL = "But that takes more mines than the field has left."
UNDER_TOTAL = "But that leaves too few patches for the mines that the field has left."
SO_NOT_A_MINE = "That cannot be, so [safe|this patch] is safe."
SO_A_MINE = "That cannot be, so [mine|this patch] is a mine."
TOO_LONG_SAFE = (
    "The solver proves that [safe|this patch] is safe, but its proof is too long to show."
)
TOO_LONG_MINE = (
    "The solver proves that [mine|this patch] is a mine, but its proof is too long to show."
)

# Marks.
WRONG_MARK = "[wrong|This mark] is wrong, and the numbers show why."
UNPROVED_MARKS = (
    "Nothing proves [spare|this mark] yet, so treat it as a covered patch.",
    "Nothing proves [spare|these marks] yet, so treat them as covered patches.",
)

# Guesses.
MUST_GUESS = "No patch is sure to be safe, so you have to guess."
NONE_SAFE_IN_SIGHT = (
    "No patch is sure to be safe from this much, so check what is hatched or ringed first."
)
MAY_HAVE_TO_GUESS = (
    "No safe patch could be found in a position this tangled, so it is time to guess."
)
FIRST_PROMISED = "The first probe is always safe, and [target|this patch] tends to open the most."
FIRST_IN_A_CORNER = (
    "The first probe is always safe, and [target|a corner] is the likeliest patch to open an area."
)
FIRST_ANYWHERE = "The first probe is always safe, so you can start on [target|this patch]."
FIRST_RISKED = (
    "Nothing is known yet, so try [guess|a corner], which is the likeliest patch to open an area."
)
FIRST_ALL_ALIKE = "Nothing is known yet, so [guess|this patch] is as good as any."
SAFEST = "[guess|This patch] is the safest, with {risk} chance of a mine."
TOSS = "[group|These patches] are a coin toss, and no later number can settle it."
WITHIN_A_TOSS = (
    "[guess|This patch] is either safe, or else half of a coin toss that no later number can "
    "settle."
)
WITHIN_A_TOSS_NOW = "You would have to risk that toss anyway, so try [guess|it] now, at {chance}."
TOSS_NOW = "Try [guess|this one] now, at {chance}, since waiting cannot help."
PROGRESS = (
    "[guess|This patch] has {risk} chance of a mine, against {least} for [before|the safest], "
    "but its number is likelier to help."
)
PROGRESS_ALIKE = (
    "[guess|This patch] has {risk} chance of a mine, as low as any, "
    "and its number is likely to help."
)
RISKIER_NOW = (
    "[guess|This patch] has {risk} chance of a mine, more than [before|{rival}], "
    "but it makes the rest easier."
)
ENDGAME = (
    "With the best play afterwards, [guess|this patch] wins {wins} of games, "
    "and [before|{rival}] wins {rival_wins}."
)
WALLED_OFF = "[group|These patches] are walled off, so no later number can help with them."
CLEARS_REGION = (
    "Starting at [guess|this patch] clears them most often, {wins} of the time, so try it now."
)

# A patch that is not certain.
UNCERTAIN = "[guess|This patch] may or may not be a mine: the chance is {chance}."
ONE_WAY_MINED = (
    "The mines could lie [ghosts|like this], with one on [asked|this patch], "
    "and every number would be right."
)
ONE_WAY_SAFE = (
    "The mines could also lie [ghosts|like this], with none on [asked|this patch], "
    "so it stays uncertain."
)
