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
ALTER TABLE "bags" DROP COLUMN "outlook";--> statement-breakpoint
ALTER TABLE "bags" DROP COLUMN "round";--> statement-breakpoint
ALTER TABLE "bags" DROP COLUMN "timetable";--> statement-breakpoint
ALTER TABLE "tasks" DROP COLUMN "unchecked";