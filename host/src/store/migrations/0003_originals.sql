-- The PDFs and images of a document, of its attachments and of the files in them, for reviewers to look at.
CREATE TABLE originals (
    document TEXT NOT NULL REFERENCES documents (id) ON DELETE CASCADE,
    content  TEXT NOT NULL,  -- as `details.input` names the file
    bytes    BYTEA NOT NULL,
    PRIMARY KEY (document, content)
);

UPDATE details SET
    findings = replace(findings, '"code":"MISSED_VALUE","rule":"null"', '"code":"MISSED_VALUE","rule":"left_empty"'),
    history = replace(history, '"code":"MISSED_VALUE","rule":"null"', '"code":"MISSED_VALUE","rule":"left_empty"')
    WHERE findings LIKE '%"rule":"null"%' OR history LIKE '%"rule":"null"%';
UPDATE findings SET rule = 'left_empty' WHERE code = 'MISSED_VALUE' AND rule = 'null';
