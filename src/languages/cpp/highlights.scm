[(true) (false) (this) (auto) (primitive_type)] @keyword
(function_declarator declarator: [(identifier) (field_identifier)] @function)
(call_expression function: [(identifier) @function (field_expression field: (_) @function)])
(number_literal) @number
[(string_literal) (raw_string_literal) (char_literal) (system_lib_string)] @text
(comment) @comment
