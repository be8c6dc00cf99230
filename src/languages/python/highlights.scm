[(true) (false) (none)] @keyword
(function_definition name: (identifier) @function)
(call function: [(identifier) @function (attribute attribute: (identifier) @function)])
[(integer) (float)] @number
(string) @text
(comment) @comment
