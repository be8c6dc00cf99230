[(identifier) (property_identifier) (shorthand_property_identifier_pattern)] @name

; Definitions
(class_declaration name: (_) @class.name) @class
(function_declaration name: (_) @function.name body: (_) @function.body) @function
(generator_function_declaration name: (_) @function.name body: (_) @function.body) @function
(method_definition name: (_) @function.name body: (_) @function.body) @function
(function_expression body: (_) @function.body) @function
(generator_function body: (_) @function.body) @function
(arrow_function body: (_) @function.body) @function
(formal_parameters (identifier) @parameter @parameter.name)
(formal_parameters (assignment_pattern left: (_) @parameter.name right: (_) @parameter.value) @parameter)
(arrow_function parameter: (_) @parameter @parameter.name)
(lexical_declaration (variable_declarator) @declaration.name) @declaration
(variable_declaration (variable_declarator) @declaration.name) @declaration
(field_definition property: (_) @field.name) @field
(field_definition value: (_) @field.value) @field
(variable_declarator name: (_) @declarator.name) @declarator
(variable_declarator value: (_) @declarator.value) @declarator
(import_statement source: (_) @import.name) @import

; Statements
(statement_block) @block
(if_statement condition: (_) @if.test consequence: (_) @if.body) @if
(if_statement alternative: (_) @if.else) @if
(else_clause (_) @else.body .) @else
(while_statement condition: (_) @while.test body: (_) @while.body) @while
(do_statement body: (_) @while.body condition: (_) @while.test) @while
(for_statement body: (_) @for.body) @for
(for_statement condition: (expression) @for.test) @for
(for_in_statement left: (_) @foreach.name right: (_) @foreach.items body: (_) @foreach.body) @foreach
(switch_statement) @switch
(expression_statement) @simple
(return_statement) @return
(break_statement) @break
(continue_statement) @continue
[(try_statement) (throw_statement) (empty_statement)] @statement
(expression_statement . (string) .) @remark

; Expressions
[(assignment_expression) (augmented_assignment_expression)] @assignment
(update_expression) @increment
(call_expression function: (identifier) @call.name) @call
(call_expression function: (member_expression object: (_) @call.receiver property: (_) @call.name)) @call
(new_expression constructor: (identifier) @call.name) @call
(arguments) @arguments
(binary_expression) @binary
(unary_expression) @unary
(parenthesized_expression) @brackets
(subscript_expression object: (_) @index.receiver index: (_) @index.value) @index
(member_expression object: (_) @member.receiver property: (_) @member.name) @member
(array) @items
[(array_pattern) (object_pattern)] @targets
(object) @map
(number) @number
[(true) (false)] @bool
[(string) (template_string)] @text

((call_expression function: (identifier) @_name arguments: (arguments (_) @import.name)) @import
  (#eq? @_name "require"))
(call_expression function: (import)) @unsafe
