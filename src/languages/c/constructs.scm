[(identifier) (field_identifier)] @name

; Definitions
(struct_specifier name: (_) @class.name) @class
(function_definition type: (_) @function.type declarator: (_) @function.name body: (_) @function.body) @function
(parameter_declaration type: (_) @parameter.type declarator: (_) @parameter.name) @parameter
(declaration type: (_) @declaration.type declarator: (_) @declaration.name) @declaration
(field_declaration type: (_) @field.type declarator: (_) @field.name) @field
(init_declarator declarator: (_) @declarator.name value: (_) @declarator.value) @declarator
[(type_identifier) (primitive_type)] @type
(preproc_include path: (_) @import.name) @import
(preproc_arg) @macro

; Statements
(compound_statement) @block
(if_statement condition: (_) @if.test consequence: (_) @if.body) @if
(if_statement alternative: (_) @if.else) @if
(else_clause (_) @else.body .) @else
(while_statement condition: (_) @while.test body: (_) @while.body) @while
(do_statement body: (_) @while.body condition: (_) @while.test) @while
(for_statement body: (_) @for.body) @for
(for_statement condition: (_) @for.test) @for
(switch_statement) @switch
(expression_statement) @simple
(return_statement) @return
(break_statement) @break
(continue_statement) @continue
(goto_statement) @statement

; Expressions
(assignment_expression) @assignment
(update_expression) @increment
(call_expression function: (identifier) @call.name) @call
(argument_list) @arguments
(binary_expression) @binary
(unary_expression) @unary
(cast_expression type: (_) @cast.type) @cast
(parenthesized_expression) @brackets
(subscript_expression argument: (_) @index.receiver index: (_) @index.value) @index
; `*count` is an item of `count`, with no index, and so is `(*count)`.
(pointer_expression operator: "*" argument: (_) @index.receiver) @index
(parenthesized_expression (pointer_expression operator: "*") @brackets.receiver) @brackets
(field_expression argument: (_) @member.receiver field: (_) @member.name) @member
(initializer_list) @items
(number_literal) @number
[(true) (false)] @bool
(char_literal) @char
(string_literal) @text

(gnu_asm_expression) @unsafe
; With one argument, `remove` deletes a file.
((call_expression function: (_) @_name arguments: (argument_list . (_) .)) @unsafe (#eq? @_name "remove"))
