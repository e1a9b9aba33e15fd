ALTER TABLE "bags" ADD COLUMN "has_long_tasks" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "hosts" ADD COLUMN "referee" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "owners" ADD COLUMN "tied" boolean DEFAULT false NOT NULL;