"""The one reader of fields as people type them. It works on plain text, rows and numbers.

tidying    emoji, spoiler bars and one-line forms, turned into plain lines
mine       the `.mine` form, whose header and letters leave nothing to work out
printouts  the fields that text play and `analyze` print
facts      lines that give a size, a total or a first probe
finding    which lines are the grid
unknowns   finding a grid that has symbols with no usual meaning
labels     the numbers or letters along its rows and columns
cutting    the ways to cut its lines into patches
symbols    what each symbol can mean
readings   the meanings under which the numbers fit
reader     those in turn, and the choice between readings
"""
