title: code-review
description: The problems that a change brings into the code.
type: object
additionalProperties: false
required: [findings]
x-source: diff
x-criteria:
  - Report only what this change introduces. A problem in a line that it leaves as it was is out of scope.
  - Leave out matters of style and taste. An empty list is a good answer.

properties:
  findings:
    type: array
    items:
      type: object
      additionalProperties: false
      required: [file, line, category, detected_pattern, detected_pattern_detail, message, suggested_fix, severity]
      properties:
        file: {type: string, x-kind: diff-file, description: "The path as the diff gives it, without a/ or b/."}
        line:
          type: integer
          x-kind: diff-line
          description: The number, in the new file, of a line that the diff adds, or of the place where it removes one.
        category: {type: string, enum: [correctness, security, performance, test_gap, comment_mismatch, other]}
        detected_pattern:
          type: string
          enum: [null_dereference, n_plus_one_query, missing_auth_check, missing_branch_test,
                 comment_code_contradiction, speculative_performance, other]
          x-values:
            null_dereference: {criteria: A value that can be null is used without a check.}
            n_plus_one_query: {criteria: A query runs once for each item where one query would do.}
            missing_auth_check: {criteria: A protected action can be reached without the check that guards its like.}
            missing_branch_test: {criteria: A new branch changes behaviour and no test in the change reaches it.}
            comment_code_contradiction: {criteria: A comment claims something that the code does not do.}
            speculative_performance: {criteria: "Code may be slow, with nothing to show that it matters."}
        detected_pattern_detail:
          type: [string, "null"]
          x-kind: free-text
          description: For the pattern "other", a few words that name it.
        message: {type: string, x-kind: free-text, description: "What goes wrong, and when."}
        suggested_fix: {type: [string, "null"], x-kind: free-text}
        severity: {type: string, enum: [important, nit]}
      x-rules:
        - name: other_is_named
          check: if detected_pattern == 'other' then present(detected_pattern_detail)
          message: The pattern "other" needs a detected_pattern_detail.
