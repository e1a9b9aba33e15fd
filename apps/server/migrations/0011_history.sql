CREATE TABLE "history" (
	"subject" text NOT NULL,
	"subject_id" integer NOT NULL,
	"until" double precision NOT NULL,
	"facts" text,
	CONSTRAINT "history_subject_subject_id_until_pk" PRIMARY KEY("subject","subject_id","until")
);
--> statement-breakpoint
ALTER TABLE "bags" ADD COLUMN "has_history" boolean DEFAULT false NOT NULL;