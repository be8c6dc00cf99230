[(identifier) (field_identifier) (namespace_identifier)] @name

; Definitions
(class_specifier name: (_) @class.name) @class
(struct_specifier name: (_) @class.name) @class
(function_definition type: (_) @function.type declarator: (_) @function.name body: (_) @function.body) @function
(function_definition !type declarator: (_) @function.name body: (_) @function.body) @function
(lambda_expression body: (_) @function.body) @function
(parameter_declaration type: (_) @parameter.type declarator: (_) @parameter.name) @parameter
(optional_parameter_declaration
  type: (_) @parameter.type declarator: (_) @parameter.name default_value: (_) @parameter.value) @parameter
(declaration type: (_) @declaration.type declarator: (_) @declaration.name) @declaration
(field_declaration type: (_) @field.type declarator: (_) @field.name) @field
(field_declaration default_value: (_) @field.value) @field
(init_declarator declarator: (_) @declarator.name value: (_) @declarator.value) @declarator
(reference_declarator) @reference
(structured_binding_declarator) @targets
(lambda_capture_specifier) @captures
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
(for_range_loop
  type: (_) @foreach.type declarator: (_) @foreach.name right: (_) @foreach.items body: (_) @foreach.body) @foreach
(switch_statement) @switch
(expression_statement) @simple
(return_statement) @return
(break_statement) @break
(continue_statement) @continue
[(try_statement) (throw_statement) (goto_statement)] @statement

; Expressions
(assignment_expression) @assignment
(update_expression) @increment
(call_expression function: (identifier) @call.name) @call
(call_expression function: (qualified_identifier name: (_) @call.name)) @call
(call_expression function: (template_function name: (_) @call.name)) @call
(call_expression function: (field_expression argument: (_) @call.receiver field: (_) @call.name)) @call
(argument_list) @arguments
(binary_expression) @binary
(unary_expression) @unary
(cast_expression type: (_) @cast.type) @cast
[(parenthesized_expression) (condition_clause)] @brackets
(subscript_expression argument: (_) @index.receiver indices: (subscript_argument_list (_) @index.value)) @index
(field_expression argument: (_) @member.receiver field: (_) @member.name) @member
(initializer_list) @items
(number_literal) @number
[(true) (false)] @bool
(char_literal) @char
(string_literal) @text

; `vector<bool> seen(n)` parses as a function that takes a value of type `n`.
(compound_statement
  (declaration
    declarator: (function_declarator parameters: (parameter_list (parameter_declaration !declarator) @name))))

(gnu_asm_expression) @unsafe
; With one argument, `remove` deletes a file.
((call_expression function: (_) @_name arguments: (argument_list . (_) .)) @unsafe
  (#any-of? @_name "remove" "std::remove"))
