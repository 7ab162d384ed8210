"""Every sentence of an explanation. `[role|words]` point at patches, and `{name}` is filled in."""

from mineswooper.messages import N_, Plural

Template = str | Plural

# One number.
ALL_MINES = Plural(
    "[clue|This {number}] touches only one covered cell, so [mine|that cell] is a mine.",
    "[clue|This {number}] touches only {count} covered cells, so [mine|those cells] are mines.",
)
REST_ARE_MINES = Plural(
    "[clue|This {number}] still needs one mine and has only one cell left, so [mine|that cell] is "
    "a mine.",
    "[clue|This {number}] still needs {count} mines and has only {count} cells left, so "
    "[mine|those cells] are mines.",
)
ALL_SAFE_BY_A_ONE = Plural(
    "[clue|This 1] already touches [known|its mine], so [safe|this cell] is safe.",
    "[clue|This 1] already touches [known|its mine], so [safe|these cells] are safe.",
)
ALL_SAFE = Plural(
    "[clue|This {number}] already touches [known|all its mines], so [safe|this cell] is safe.",
    "[clue|This {number}] already touches [known|all its mines], so [safe|these cells] are safe.",
)
BLANK = Plural(
    "[clue|This blank] touches no mine, so [safe|this cell] is safe.",
    "[clue|This blank] touches no mine, so [safe|these cells] are safe.",
)

# What a number tells of the patches that it shares.
HOLDS = Plural(
    "[clue|This {number}] needs one mine, somewhere in [group|these cells].",
    "[clue|This {number}] needs {count} mines, somewhere in [group|these cells].",
)
HOLDS_MORE = Plural(
    "[clue|This {number}] already has [known|one mine], so it needs {more} more, somewhere in "
    "[group|these cells].",
    "[clue|This {number}] already has [known|{count} mines], so it needs {more} more, somewhere "
    "in [group|these cells].",
)
AT_MOST = Plural(
    "[clue|This {number}] allows at most one mine in [group|these cells].",
    "[clue|This {number}] allows at most {count} mines in [group|these cells].",
)
AT_MOST_MORE = Plural(
    "[clue|This {number}] already has [known|one mine], so it allows at most {more} more in "
    "[group|these cells].",
    "[clue|This {number}] already has [known|{count} mines], so it allows at most {more} more in "
    "[group|these cells].",
)
AT_LEAST = Plural(
    "Even if [spare|this cell] is a mine, [clue|this {number}] needs {more} more, somewhere in "
    "[group|these cells].",
    "Even if [spare|these cells] are mines, [clue|this {number}] needs {more} more, somewhere in "
    "[group|these others].",
)
AT_LEAST_WITH_SOME = Plural(
    "[clue|This {number}] has [known|{had} already], so even with a mine in [spare|this cell] it "
    "needs {more} in [group|these cells].",
    "[clue|This {number}] has [known|{had} already], so even with mines in [spare|these cells] it "
    "needs {more} in [group|these others].",
)
PASSES_ON = Plural(
    "[clue|This {number}] still needs one mine and gets {got} from [those|those cells], which "
    "leaves {more} for [group|these cells].",
    "[clue|This {number}] still needs {count} mines and gets {got} from [those|those cells], "
    "which leaves {more} for [group|these cells].",
)
PASSES_ON_AT_MOST = Plural(
    "[clue|This {number}] still needs one mine and gets at least {got} from [those|those cells], "
    "which leaves at most {more} for [group|these cells].",
    "[clue|This {number}] still needs {count} mines and gets at least {got} from [those|those "
    "cells], which leaves at most {more} for [group|these cells].",
)
PASSES_ON_AT_LEAST = Plural(
    "[clue|This {number}] still needs one mine and gets at most {got} from [those|those cells], "
    "which leaves at least {more} for [group|these cells].",
    "[clue|This {number}] still needs {count} mines and gets at most {got} from [those|those "
    "cells], which leaves at least {more} for [group|these cells].",
)
PASSES_ON_THE_REST = Plural(
    "[clue|This {number}] still needs one mine, with at most {got} in [those|those cells] and "
    "{spare} [spare|here], so [group|these cells] hold at least {more}.",
    "[clue|This {number}] still needs {count} mines, with at most {got} in [those|those cells] "
    "and {spare} [spare|here], so [group|these cells] hold at least {more}.",
)
SO_SAFE = Plural(
    "[clue|This {number}] gets all that it needs from [those|those cells], so [safe|this cell] is "
    "safe.",
    "[clue|This {number}] gets all that it needs from [those|those cells], so [safe|these cells] "
    "are safe.",
)
SO_SAFE_WITH_SOME = Plural(
    "[clue|This {number}] has [known|{had} already] and gets the rest from [those|those cells], "
    "so [safe|this cell] is safe.",
    "[clue|This {number}] has [known|{had} already] and gets the rest from [those|those cells], "
    "so [safe|these cells] are safe.",
)
SO_MINES_WITH_SOME = Plural(
    "[clue|This {number}] has [known|{had} already] and can get only {got} from [those|those "
    "cells], so [mine|this cell] is a mine.",
    "[clue|This {number}] has [known|{had} already] and can get only {got} from [those|those "
    "cells], so [mine|these cells] are mines.",
)
SO_MINES = Plural(
    "[clue|This {number}] can get only {got} of its mines from [those|those cells] and needs 1 "
    "more, so [mine|this cell] is a mine.",
    "[clue|This {number}] can get only {got} of its mines from [those|those cells] and needs "
    "{count} more, so [mine|these cells] are mines.",
)

# Counting.
LEFT = Plural("Only one mine is left to find.", "There are {count} mines left to find.")
LEFT_AFTER = Plural(
    "Count [mine|the mines that the numbers prove], and only one is left to find.",
    "Count [mine|the mines that the numbers prove], and {count} are left to find.",
)
NONE_LEFT = Plural(
    "Every mine has been found, so [safe|this cell] is safe.",
    "Every mine has been found, so [safe|all the other cells] are safe.",
)
NONE_WOULD_BE_LEFT = Plural(
    "Those would be all the mines that the counter has left, so [safe|this cell] would be safe.",
    "Those would be all the mines that the counter has left, so [safe|the rest] would be safe.",
)
NONE_LEFT_AFTER = N_("Count [mine|the mines that the numbers prove], and none is left to find.")
ONLY_MINES_LEFT = N_("As many mines are left as cells, so [mine|each cell that is left] is a mine.")
GROUPS_HOLD = Plural(
    "[groups|This group] must hold {mines} of the mines, because of [clues|its number].",
    "[groups|These {count} separate groups] must hold {mines} of the mines, because of "
    "[clues|their numbers].",
)
GROUPS_HOLD_AT_LEAST = Plural(
    "[groups|This group] must hold at least {mines} of the mines, because of [clues|its number].",
    "[groups|These {count} separate groups] must hold at least {mines} of the mines, because of "
    "[clues|their numbers].",
)
GROUPS_ALLOW = Plural(
    "[groups|This group] can hold only {mines} of the mines, because of [clues|its number].",
    "[groups|These {count} separate groups] can hold only {mines} of the mines, because of "
    "[clues|their numbers].",
)
IN_ALL_HOLD = N_("In all, [those|those groups] must hold {sum} = {mines} of the mines.")
IN_ALL_ALLOW = N_("In all, [those|those groups] can hold only {sum} = {mines} of the mines.")
REST_SAFE = Plural(
    "That uses up every mine, so [safe|this cell] is safe.",
    "That uses up every mine, so [safe|all the other cells] are safe.",
)
REST_MINED = Plural(
    "That leaves one mine for one cell, so [mine|this cell] is a mine.",
    "That leaves {count} mines for {count} cells, so [mine|these cells] are mines.",
)

# Supposing.
SUPPOSE_MINE = N_("Suppose that [mine|this cell] is a mine.")
SUPPOSE_SAFE = N_("Suppose that [safe|this cell] is safe.")
SUPPOSE_ALSO_MINE = N_("Suppose also that [mine|this cell] is a mine.")
SUPPOSE_ALSO_SAFE = N_("Suppose also that [safe|this cell] is safe.")
TOO_MANY = N_("But then [broken|this {number}] would touch too many mines.")
TOO_FEW = N_("But then [broken|this {number}] would have too few cells left for its mines.")
GETS_TOO_MANY = Plural(
    "But [broken|this {number}] can take only one more mine, and would get {got} from "
    "[those|those cells].",
    "But [broken|this {number}] can take only {count} more mines, and would get {got} from "
    "[those|those cells].",
)
GETS_TOO_FEW = Plural(
    "But [broken|this {number}] still needs one mine, and with at most {got} from [those|those "
    "cells] it would fall short.",
    "But [broken|this {number}] still needs {count} mines, and with at most {got} from "
    "[those|those cells] it would fall short.",
)
OVER_TOTAL = N_("But that takes more mines than the board has left.")
UNDER_TOTAL = N_("But that leaves too few cells for the mines that the board has left.")
SO_NOT_A_MINE = N_("That cannot be, so [safe|this cell] is safe.")
SO_A_MINE = N_("That cannot be, so [mine|this cell] is a mine.")
TOO_LONG_SAFE = N_(
    "The solver proves that [safe|this cell] is safe, but its proof is too long to show."
)
TOO_LONG_MINE = N_(
    "The solver proves that [mine|this cell] is a mine, but its proof is too long to show."
)

# Marks.
WRONG_MARK = N_("[wrong|This flag] is wrong, and the numbers show why.")
UNPROVED_MARKS = Plural(
    "Nothing proves [spare|this flag] yet, so treat it as a covered cell.",
    "Nothing proves [spare|these flags] yet, so treat them as covered cells.",
)

# Guesses.
MUST_GUESS = N_("No cell is sure to be safe, so you have to guess.")
NONE_SAFE_IN_SIGHT = N_(
    "No cell is sure to be safe from this much, so check what is hatched or ringed first."
)
MAY_HAVE_TO_GUESS = N_(
    "No safe cell could be found in a position this tangled, so it is time to guess."
)
FIRST_PROMISED = N_("The first move is always safe, and [target|this cell] tends to open the most.")
FIRST_IN_A_CORNER = N_(
    "The first move is always safe, and [target|a corner] is the likeliest cell to open an area."
)
FIRST_ANYWHERE = N_("The first move is always safe, so you can start on [target|this cell].")
FIRST_RISKED = N_(
    "Nothing is known yet, so try [guess|a corner], which is the likeliest cell to open an area."
)
FIRST_ALL_ALIKE = N_("Nothing is known yet, so [guess|this cell] is as good as any.")
SAFEST = N_("Try [guess|this cell], which is as safe as any: its chance of a mine is {risk}.")
TOSS = N_("[group|These cells] are a coin toss, and no later number can settle it.")
WITHIN_A_TOSS = N_(
    "[guess|This cell] is either safe, or else half of a coin toss that no later number can settle."
)
WITHIN_A_TOSS_NOW = N_("You would have to risk that toss anyway, so try [guess|it] now, at {risk}.")
TOSS_BEFORE_THE_SAFEST = N_(
    "[rival|Another cell] risks only {least}, but the toss has to be taken some time, so it adds "
    "no risk."
)
TOSS_NOW = N_("Try [guess|this one] now, at {risk}, since waiting cannot help.")
PROGRESS = N_(
    "Try [guess|this cell]: it risks {risk}, against {least} for [rival|the safest], but its "
    "number is likelier to help."
)
PROGRESS_ALIKE = N_(
    "Try [guess|this cell]: it risks {risk}, as little as any, and its number may well help."
)
RISKIER_THAN_SAFEST = N_(
    "[guess|This cell] has a risk of {risk}, more than [rival|the safest], but it makes the rest "
    "easier."
)
RISKIER_THAN_PLAYED = N_(
    "[guess|This cell] has a risk of {risk}, more than [rival|your guess], but it makes the rest "
    "easier."
)
BEATS_SAFEST = N_(
    "With the best play afterwards, [guess|this cell] wins {wins} of games, and [rival|the "
    "safest] wins {rival_wins}."
)
BEATS_PLAYED = N_(
    "With the best play afterwards, [guess|this cell] wins {wins} of games, and [rival|your "
    "guess] wins {rival_wins}."
)
WALLED_OFF = N_("[group|These cells] are walled off, so no later number can help with them.")
CLEARS_REGION = N_(
    "Starting at [guess|this cell] clears them most often, {wins} of the time, so try it now."
)
SAFEST_IS_HERE = N_("The safest is [rival|this other cell], with a risk of {least}.")
PLAYED_IS_HERE = N_("Your guess was [rival|this cell], with a risk of {played}.")
IF_A_BLANK = N_(
    "If [guess|this cell] turns out to be a blank, then [opened|these cells] would be safe."
)
IF_IT_SHOWS = Plural(
    "If [guess|this cell] shows the number {number}, then [opened|this other one] would be safe.",
    "If [guess|this cell] shows the number {number}, then [opened|these cells] would be safe.",
)

# Reckoning a risk.
SHARE = Plural(
    "To estimate it: [clue|this {number}] needs one mine among [group|{cells} cells], which is "
    "about {share} for each.",
    "To estimate it: [clue|this {number}] needs {count} mines among [group|{cells} cells], which "
    "is about {share} for each.",
)
SHARE_OF_THE_REST = Plural(
    "To estimate it: [clue|this {number}] has [known|{had} already] and needs one more among "
    "[group|{cells} cells], which is about {share} for each.",
    "To estimate it: [clue|this {number}] has [known|{had} already] and needs {count} more among "
    "[group|{cells} cells], which is about {share} for each.",
)
CLAIMED = N_(
    "But [others|other numbers] make [claimed|these cells] likelier mines, which brings the "
    "estimate for [guess|this cell] down to about {reckoned}."
)
UNTOUCHED = Plural(
    "No number touches [guess|this cell], so take the one mine left over the {cells} cells left: "
    "about {reckoned}.",
    "No number touches [guess|this cell], so take the {count} mines left over the {cells} cells "
    "left: about {reckoned}.",
)
FEW_WAYS = N_("[clues|These numbers] allow only {ways} ways to place mines in [group|these cells].")
A_WAY_MINED = Plural(
    "Way {number} has [ghosts|one mine], and it is on [asked|our cell].",
    "Way {number} has [ghosts|{count} mines], and one is on [asked|our cell].",
)
A_WAY_SAFE = Plural(
    "Way {number} has [ghosts|one mine], and leaves [asked|our cell] safe.",
    "Way {number} has [ghosts|{count} mines], and leaves [asked|our cell] safe.",
)
MINES_ARE_SCARCE = N_(
    "Most cells are safe, so each extra mine makes a way about four times less likely."
)
BY_WAYS = N_("[guess|This cell] is a mine in {mined} of the {ways} ways, which is {reckoned}.")
BY_WEIGHED_WAYS = N_(
    "[guess|This cell] is a mine in {mined} of the {ways} ways, which after that weighing is "
    "about {reckoned}."
)
MISLEADING = N_(
    "Counting mines per cell misleads here: of all the ways that the mines could lie, {risk} put "
    "one on [guess|this cell]."
)
SAFER = N_(
    "The exact risks agree that [guess|this cell] is the safer: {risk}, against {other} for "
    "[rival|the other]."
)
CORNER = N_("[guess|A corner] has the fewest neighbours, so it is the likeliest to open an area.")

# A patch that is not certain.
UNCERTAIN = N_("[guess|This cell] may or may not be a mine: the chance is {risk}.")
ONE_WAY_MINED = N_(
    "The mines could be placed [ghosts|like this], with one on [asked|this cell], and every "
    "number would fit."
)
ONE_WAY_SAFE = N_(
    "They could also be placed [ghosts|like this], with none on [asked|this cell], so it stays "
    "uncertain."
)
