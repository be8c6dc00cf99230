[(true) (false) (null) (undefined) (this) (super)] @keyword
(function_declaration name: (identifier) @function)
(generator_function_declaration name: (identifier) @function)
(method_definition name: (property_identifier) @function)
(call_expression function: [(identifier) @function (member_expression property: (_) @function)])
(number) @number
[(string) (template_string) (regex)] @text
(comment) @comment
