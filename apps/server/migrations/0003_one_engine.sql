CREATE TABLE "jobs" (
	"bag_id" integer NOT NULL,
	"place" double precision NOT NULL,
	"job" text NOT NULL,
	CONSTRAINT "jobs_bag_id_place_pk" PRIMARY KEY("bag_id","place")
);
--> statement-breakpoint
CREATE TABLE "offers" (
	"bag_id" integer NOT NULL,
	"turn" integer NOT NULL,
	"rank" double precision NOT NULL,
	"index" integer NOT NULL,
	CONSTRAINT "offers_bag_id_rank_turn_index_pk" PRIMARY KEY("bag_id","rank","turn","index")
);
--> statement-breakpoint
CREATE TABLE "policy_memories" (
	"bag_id" integer PRIMARY KEY NOT NULL,
	"memory" text NOT NULL
);
--> statement-breakpoint
CREATE TABLE "queues" (
	"host_id" integer NOT NULL,
	"bag_id" integer NOT NULL,
	"indexes" integer[] NOT NULL,
	"due_at" double precision NOT NULL,
	"entries" text NOT NULL,
	CONSTRAINT "queues_host_id_bag_id_pk" PRIMARY KEY("host_id","bag_id")
);
--> statement-breakpoint
DROP INDEX "tasks_untried";--> statement-breakpoint
ALTER TABLE "attempts" ADD COLUMN "from_state" text;--> statement-breakpoint
ALTER TABLE "attempts" ADD COLUMN "to_step" double precision;--> statement-breakpoint
ALTER TABLE "bags" ADD COLUMN "phase" text DEFAULT 'ready' NOT NULL;--> statement-breakpoint
ALTER TABLE "bags" ADD COLUMN "open_jobs" integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "bags" ADD COLUMN "finished_costs" text DEFAULT '[]' NOT NULL;--> statement-breakpoint
ALTER TABLE "tasks" ADD COLUMN "unchecked_by" integer;--> statement-breakpoint
ALTER TABLE "jobs" ADD CONSTRAINT "jobs_bag_id_bags_id_fk" FOREIGN KEY ("bag_id") REFERENCES "public"."bags"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "policy_memories" ADD CONSTRAINT "policy_memories_bag_id_bags_id_fk" FOREIGN KEY ("bag_id") REFERENCES "public"."bags"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "queues_of_bag" ON "queues" USING btree ("bag_id");--> statement-breakpoint
CREATE INDEX "attempts_leased_in_bag" ON "attempts" USING btree ("bag_id") WHERE state = 'leased';--> statement-breakpoint
CREATE INDEX "hosts_of_owner" ON "hosts" USING btree ("owner_id");--> statement-breakpoint
CREATE INDEX "tasks_unchecked" ON "tasks" USING btree ("bag_id","unchecked_by","state_since") WHERE unchecked_by is not null;--> statement-breakpoint
CREATE INDEX "bags_running" ON "bags" USING btree ("id") WHERE state = 'running';--> statement-breakpoint
-- A queue is rewritten at most syncs, and compressing it would take longer than writing it.
ALTER TABLE "queues" ALTER COLUMN "entries" SET STORAGE EXTERNAL, ALTER COLUMN "indexes" SET STORAGE EXTERNAL;--> statement-breakpoint
UPDATE "bags" SET "phase" = CASE WHEN "loading_at" = 0 THEN 'clearing' ELSE 'loading' END, "loading_at" = nullif("loading_at", 0)
WHERE "loading_at" IS NOT NULL;--> statement-breakpoint
INSERT INTO "offers" ("bag_id", "rank", "turn", "index")
SELECT "bag_id", "rank", "turn", "index" FROM "tasks"
WHERE "state" = 'waiting' AND "state_since" = 0 AND "bag_id" IN (SELECT "id" FROM "bags" WHERE "phase" = 'ready');--> statement-breakpoint
UPDATE "tasks" SET "unchecked_by" = "attempts"."owner_id" FROM "attempts"
WHERE "tasks"."unchecked" AND "attempts"."id" = "tasks"."decided_by";--> statement-breakpoint
INSERT INTO "policy_memories" ("bag_id", "memory")
SELECT "id", '{"outlook":' || coalesce("outlook", 'null') || ',"round":' || coalesce("round", 'null') || ',"timetable":' || coalesce("timetable", 'null') || '}'
FROM "bags" WHERE coalesce("outlook", "round", "timetable") IS NOT NULL;--> statement-breakpoint
-- What was left of a category's cost becomes its cost, of which nothing is finished yet.
UPDATE "bags" SET "forecast" = replace("forecast", '"costLeft":', '"cost":') WHERE "forecast" IS NOT NULL;--> statement-breakpoint
UPDATE "bags" SET "unrepeatable" = CASE WHEN "unrepeatable"::json ->> 'haltFrom' IS NULL THEN 'halted' ELSE 'halting' END
WHERE "unrepeatable" IS NOT NULL;--> statement-breakpoint
WITH "halting" AS (UPDATE "bags" SET "open_jobs" = 1 WHERE "unrepeatable" = 'halting' AND "phase" = 'ready' RETURNING "id")
INSERT INTO "jobs" ("bag_id", "place", "job") SELECT "id", 1, '{"kind":"halt","test":"blamed","from":0}' FROM "halting";--> statement-breakpoint
ALTER TABLE "bags" DROP COLUMN "outlook";--> statement-breakpoint
ALTER TABLE "bags" DROP COLUMN "round";--> statement-breakpoint
ALTER TABLE "bags" DROP COLUMN "timetable";--> statement-breakpoint
ALTER TABLE "tasks" DROP COLUMN "unchecked";