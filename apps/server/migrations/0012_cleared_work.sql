CREATE TABLE "cleared_work" (
	"project_id" integer PRIMARY KEY NOT NULL,
	"tasks_done" double precision NOT NULL,
	"compute_ms" double precision NOT NULL
);
--> statement-breakpoint
ALTER TABLE "cleared_work" ADD CONSTRAINT "cleared_work_project_id_projects_id_fk" FOREIGN KEY ("project_id") REFERENCES "public"."projects"("id") ON DELETE cascade ON UPDATE no action;