DROP INDEX "tasks_unchecked";--> statement-breakpoint
ALTER TABLE "attempts" ADD COLUMN "resumed_at" double precision DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "attempts" ADD COLUMN "course" text;--> statement-breakpoint
ALTER TABLE "attempts" ADD COLUMN "backing" text;--> statement-breakpoint
ALTER TABLE "bags" ADD COLUMN "segments" text;--> statement-breakpoint
ALTER TABLE "bags" ADD COLUMN "resuming" text;--> statement-breakpoint
ALTER TABLE "bags" ADD COLUMN "referee_ms" double precision DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "tasks" ADD COLUMN "sampled" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "tasks" ADD COLUMN "chain" text;--> statement-breakpoint
ALTER TABLE "tasks" ADD COLUMN "doubted" uuid;--> statement-breakpoint
CREATE INDEX "attempts_backing" ON "attempts" USING btree ("owner_id","bag_id","task_index") WHERE backing = 'live';--> statement-breakpoint
UPDATE "attempts" SET "resumed_at" = ("start"::json ->> 'step')::float8 WHERE "start" IS NOT NULL;--> statement-breakpoint
UPDATE "attempts" SET "backing" = 'live' FROM "bags"
WHERE "bags"."id" = "attempts"."bag_id" AND "attempts"."credit" > 0 AND "bags"."verify" NOT IN ('none', 'quorum:1');--> statement-breakpoint
UPDATE "attempts" SET "backing" = 'live' FROM "attempts" AS "vote"
WHERE "vote"."backing" = 'live' AND "vote"."start" IS NOT NULL
	AND "vote"."bag_id" = "attempts"."bag_id" AND "vote"."task_index" = "attempts"."task_index"
	AND ("vote"."start"::jsonb -> 'lineage') @> to_jsonb("attempts"."owner_id");--> statement-breakpoint
UPDATE "tasks" SET "doubted" = (
	SELECT "id" FROM "attempts"
	WHERE "bag_id" = "tasks"."bag_id" AND "task_index" = "tasks"."index" AND "state" = 'finished' AND NOT "annulled"
	ORDER BY "ended_at" LIMIT 1)
WHERE "revision" = 'recalled' AND "state" IN ('waiting', 'running');
