(identifier) @name

; Definitions
(class_declaration name: (_) @class.name) @class
(method_declaration type: (_) @function.type name: (_) @function.name body: (_) @function.body) @function
(constructor_declaration name: (_) @function.name body: (_) @function.body) @function
(lambda_expression body: (_) @function.body) @function
(formal_parameter type: (_) @parameter.type name: (_) @parameter.name) @parameter
(local_variable_declaration type: (_) @declaration.type declarator: (_) @declaration.name) @declaration
(field_declaration type: (_) @field.type declarator: (_) @field.name) @field
(variable_declarator name: (_) @declarator.name) @declarator
(variable_declarator value: (_) @declarator.value) @declarator
(type_identifier) @type
(import_declaration (scoped_identifier) @import.name) @import

; Statements
[(block) (constructor_body)] @block
(if_statement condition: (_) @if.test consequence: (_) @if.body) @if
(if_statement alternative: (_) @if.else) @if
(while_statement condition: (_) @while.test body: (_) @while.body) @while
(do_statement body: (_) @while.body condition: (_) @while.test) @while
(for_statement body: (_) @for.body) @for
(for_statement condition: (_) @for.test) @for
(enhanced_for_statement
  type: (_) @foreach.type name: (_) @foreach.name value: (_) @foreach.items body: (_) @foreach.body) @foreach
(switch_expression) @switch
(expression_statement) @simple
(return_statement) @return
(break_statement) @break
(continue_statement) @continue
[(try_statement) (throw_statement)] @statement
; A lone `;` is no named node here.
(if_statement condition: (_) @if.test consequence: ";" @if.body) @if
(while_statement condition: (_) @while.test body: ";" @while.body) @while
(for_statement body: ";" @for.body) @for

; Expressions
(assignment_expression) @assignment
(update_expression) @increment
(method_invocation name: (_) @call.name) @call
(method_invocation object: (_) @call.receiver) @call
(argument_list) @arguments
(binary_expression) @binary
(unary_expression) @unary
(cast_expression type: (_) @cast.type) @cast
(parenthesized_expression) @brackets
(array_access array: (_) @index.receiver index: (_) @index.value) @index
(field_access object: (_) @member.receiver field: (_) @member.name) @member
(array_initializer) @items
(decimal_integer_literal) @number
[(true) (false)] @bool
(character_literal) @char
(string_literal) @text
