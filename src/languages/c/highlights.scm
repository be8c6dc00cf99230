[(true) (false) (primitive_type)] @keyword
(function_declarator declarator: (identifier) @function)
(call_expression function: (identifier) @function)
(number_literal) @number
[(string_literal) (char_literal) (system_lib_string)] @text
(comment) @comment
