CREATE TABLE "checkpoint_sizes" (
	"attempt_id" uuid PRIMARY KEY NOT NULL,
	"host_id" integer NOT NULL,
	"network" text NOT NULL,
	"size_bytes" double precision NOT NULL
);
--> statement-breakpoint
CREATE TABLE "checkpoint_files" (
	"id" uuid PRIMARY KEY NOT NULL,
	"hash" text NOT NULL
);
--> statement-breakpoint
CREATE TABLE "rate_counts" (
	"key" text PRIMARY KEY NOT NULL,
	"points" double precision NOT NULL,
	"expire" double precision
);
--> statement-breakpoint
CREATE TABLE "request_keys" (
	"id" text PRIMARY KEY NOT NULL,
	"sealed" text NOT NULL,
	"created_at" double precision NOT NULL
);
--> statement-breakpoint
CREATE TABLE "vouches" (
	"host_id" integer NOT NULL,
	"project_id" integer NOT NULL,
	"granted_by" text,
	CONSTRAINT "vouches_project_id_host_id_pk" PRIMARY KEY("project_id","host_id")
);
--> statement-breakpoint
CREATE TABLE "token_sessions" (
	"hash" text PRIMARY KEY NOT NULL,
	"token_id" integer NOT NULL,
	"expires_at" double precision NOT NULL
);
--> statement-breakpoint
ALTER TABLE "attempts" ALTER COLUMN "forfeit" SET DATA TYPE double precision;--> statement-breakpoint
ALTER TABLE "bags" ALTER COLUMN "recalled" SET DATA TYPE double precision;--> statement-breakpoint
ALTER TABLE "bags" ALTER COLUMN "timed_results" SET DATA TYPE double precision;--> statement-breakpoint
ALTER TABLE "hosts" ALTER COLUMN "results" SET DATA TYPE double precision;--> statement-breakpoint
ALTER TABLE "hosts" ALTER COLUMN "failures" SET DATA TYPE double precision;--> statement-breakpoint
ALTER TABLE "owners" ALTER COLUMN "passes" SET DATA TYPE double precision;--> statement-breakpoint
ALTER TABLE "owners" ALTER COLUMN "strikes" SET DATA TYPE double precision;--> statement-breakpoint
ALTER TABLE "owners" ALTER COLUMN "unchecked" SET DATA TYPE double precision;--> statement-breakpoint
ALTER TABLE "attempts" ADD COLUMN "witness" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "bags" ADD COLUMN "deleted_at" double precision;--> statement-breakpoint
ALTER TABLE "bags" ADD COLUMN "input_bytes" double precision DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "bags" ADD COLUMN "returned_bytes" double precision DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "files" ADD COLUMN "transient" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "files" ADD COLUMN "lost" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "hosts" ADD COLUMN "transient" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "hosts" ADD COLUMN "give_backs" integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "projects" ADD COLUMN "embed_sites" text DEFAULT '[]' NOT NULL;--> statement-breakpoint
ALTER TABLE "uploads" ADD COLUMN "host_id" integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "uploads" ADD COLUMN "network" text DEFAULT '' NOT NULL;--> statement-breakpoint
ALTER TABLE "vouches" ADD CONSTRAINT "vouches_host_id_hosts_id_fk" FOREIGN KEY ("host_id") REFERENCES "public"."hosts"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "vouches" ADD CONSTRAINT "vouches_project_id_projects_id_fk" FOREIGN KEY ("project_id") REFERENCES "public"."projects"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "vouches" ADD CONSTRAINT "vouches_granted_by_users_id_fk" FOREIGN KEY ("granted_by") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "token_sessions" ADD CONSTRAINT "token_sessions_token_id_api_tokens_id_fk" FOREIGN KEY ("token_id") REFERENCES "public"."api_tokens"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "checkpoint_sizes_of_host" ON "checkpoint_sizes" USING btree ("host_id");--> statement-breakpoint
CREATE INDEX "checkpoint_sizes_of_network" ON "checkpoint_sizes" USING btree ("network");--> statement-breakpoint
CREATE INDEX "checkpoint_files_by_hash" ON "checkpoint_files" USING btree ("hash");--> statement-breakpoint
CREATE INDEX "files_transient" ON "files" USING btree ("hash") WHERE transient;--> statement-breakpoint
CREATE INDEX "files_lost" ON "files" USING btree ("hash") WHERE lost;--> statement-breakpoint
CREATE INDEX "uploads_of_host" ON "uploads" USING btree ("host_id");--> statement-breakpoint
CREATE INDEX "uploads_of_network" ON "uploads" USING btree ("network");