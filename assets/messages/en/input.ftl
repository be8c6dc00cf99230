input-mismatch = the arguments do not fit this problem
input-problem-misspelt = there is no problem "{ $name }"; did you mean { $meant }?
input-problem-unknown = there is no problem "{ $name }"; `tui-backtrack list` shows them all
