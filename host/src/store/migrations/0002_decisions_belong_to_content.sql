-- Each accepted document has its unique key: also a duplicate that a person approved. One that a person accepted keeps
-- it while it waits to be decided again, and no other has one.
DROP INDEX documents_by_key;
CREATE INDEX documents_by_key ON documents (unique_key) WHERE unique_key IS NOT NULL;
-- A bit for each legal form among the key's names. They tell two firms apart where both keys have one.
ALTER TABLE documents ADD COLUMN legal_forms BIGINT NOT NULL DEFAULT 0;

-- A decision bears on all files with the same content, and on those that only have the same text.
CREATE INDEX documents_by_content ON documents (content);
ALTER TABLE documents ADD COLUMN wording TEXT NOT NULL DEFAULT '';  -- hash of its own text, whatever the spacing
CREATE INDEX documents_by_wording ON documents (wording);

-- The spec whose fields the person saw.
ALTER TABLE decisions ADD COLUMN spec_version TEXT NOT NULL DEFAULT '';
UPDATE decisions SET spec_version = (SELECT spec_version FROM documents WHERE id = decisions.document);

-- It was judged with checks written in Rust, which the store cannot hold.
ALTER TABLE documents ADD COLUMN own_checks BIGINT NOT NULL DEFAULT 0;

-- The threshold that it was judged by, where one was given.
ALTER TABLE documents ADD COLUMN min_confidence TEXT;

-- Its job was named by an earlier release, whose requests may have been worded otherwise (extract/standing.rs).
ALTER TABLE documents ADD COLUMN has_old_job BIGINT NOT NULL DEFAULT 0;
UPDATE documents SET has_old_job = 1 WHERE status = 'accepted';

-- Whether the document's record has the finding now, and else the id that a person's correction gave it.
ALTER TABLE remarks ADD COLUMN is_present BIGINT NOT NULL DEFAULT 1;
ALTER TABLE remarks ADD COLUMN successor TEXT;
CREATE INDEX remarks_with_successor ON remarks (id) WHERE successor IS NOT NULL;

-- JSON: the answers that this one replaced, oldest first.
ALTER TABLE feedback ADD COLUMN earlier TEXT NOT NULL DEFAULT '[]';

-- Names the rules by which keys and all else that follows from the records were made (store/rederive.rs).
CREATE TABLE derived_by (rules TEXT NOT NULL);
INSERT INTO derived_by VALUES ('');
