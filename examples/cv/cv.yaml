title: CV
type: object
required: [name, degree, graduation_year, jobs]
properties:
  name: {type: string, x-kind: name}
  degree:
    type: [string, "null"]
    x-labels: [education]
  graduation_year:
    type: [integer, "null"]
    x-labels: [graduated, class of, graduation]
    x-criteria: Give it only where the CV states it. Never work it out from the first job.
  jobs:
    type: array
    items:
      type: object
      required: [employer, start_year, end_year]
      properties:
        employer: {type: string, x-kind: name}
        start_year: {type: integer}
        end_year: {type: [integer, "null"]}
      x-rules:
        - name: job_runs_forwards
          check: end_year >= start_year
          message: A job cannot end before it starts.
