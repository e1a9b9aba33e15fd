CREATE TABLE "clock_spans" (
	"start" double precision PRIMARY KEY NOT NULL,
	"end" double precision NOT NULL
);
--> statement-breakpoint
ALTER TABLE "attempts" ADD COLUMN "forfeit" integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "bags" ADD COLUMN "ignore" text DEFAULT '[]' NOT NULL;--> statement-breakpoint
ALTER TABLE "bags" ADD COLUMN "clock" text DEFAULT '[]' NOT NULL;--> statement-breakpoint
ALTER TABLE "bags" ADD COLUMN "clock_rows" integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "bags" ADD COLUMN "repeats_owed" integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "bags" ADD COLUMN "unrepeatable" text;--> statement-breakpoint
ALTER TABLE "bags" ADD COLUMN "conflict" text;--> statement-breakpoint
UPDATE "bags" SET "clock_rows" = "total",
	"clock" = '[{"index":0,"seconds":' || floor("created_at" / 1000)::bigint || '}]';
