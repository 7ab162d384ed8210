"""The parser of fields as people type them.

It works on plain text, rows and numbers. `reader` runs the steps and chooses among the results.
`printouts` reads what text play and `analyze` print, `lines` turns pasted text into plain lines,
and `mine` reads the `.mine` form.

For other text, `grid_lines` and `unknowns` find the grid, `facts` reads a stated size, total or
first probe, `labels` finds row and column labels, and `cuts` splits the lines into patches.
`symbols` lists what each symbol can mean, and `interpretations` tests those meanings against the
numbers.
"""
