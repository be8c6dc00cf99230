(identifier) @name

; Definitions
(class_definition name: (_) @class.name) @class
(function_definition name: (_) @function.name body: (_) @function.body) @function
(parameters (identifier) @parameter @parameter.name)
(parameters (typed_parameter . (identifier) @parameter.name) @parameter)
(parameters (default_parameter name: (_) @parameter.name value: (_) @parameter.value) @parameter)
(parameters (typed_default_parameter name: (_) @parameter.name value: (_) @parameter.value) @parameter)
((decorator) @cache (#match? @cache "cache"))
(import_statement name: (_) @import.name) @import
(import_from_statement module_name: (_) @import.name) @import

; Statements
(block) @block
(if_statement condition: (_) @if.test consequence: (_) @if.body) @if
(if_statement alternative: (_) @if.else) @if
(elif_clause condition: (_) @if.test consequence: (_) @if.body) @if
(else_clause body: (_) @else.body) @else
(while_statement condition: (_) @while.test body: (_) @while.body) @while
(for_statement left: (_) @foreach.name right: (_) @foreach.items body: (_) @foreach.body) @foreach
(expression_statement) @simple
(return_statement) @return
(break_statement) @break
(continue_statement) @continue
[(pass_statement) (delete_statement) (try_statement) (raise_statement) (assert_statement) (with_statement)] @statement
[(nonlocal_statement) (global_statement) (expression_statement . (string) .)] @remark
(exec_statement) @unsafe

; Expressions
[(assignment) (augmented_assignment)] @assignment
(call function: (identifier) @call.name) @call
(call function: (attribute object: (_) @call.receiver attribute: (_) @call.name)) @call
(argument_list) @arguments
(keyword_argument name: (_) @keyword.name) @keyword
[(binary_operator) (boolean_operator) (comparison_operator)] @binary
[(not_operator) (unary_operator)] @unary
(parenthesized_expression) @brackets
(subscript value: (_) @index.receiver subscript: (_) @index.value) @index
(slice) @slice
(attribute object: (_) @member.receiver attribute: (_) @member.name) @member
[(list) (tuple) (expression_list)] @items
[(pattern_list) (tuple_pattern)] @targets
(list_comprehension body: (_) @comprehension.value) @comprehension
(for_in_clause left: (_) @generator.name right: (_) @generator.items) @generator
[(set) (set_comprehension)] @set
[(dictionary) (dictionary_comprehension)] @map
(integer) @number
[(true) (false)] @bool
(string) @text
