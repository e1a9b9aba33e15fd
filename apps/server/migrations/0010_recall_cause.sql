ALTER TABLE "bags" ADD COLUMN "recall_cause" text;--> statement-breakpoint
CREATE INDEX "attempts_wrong" ON "attempts" USING btree ("host_id") WHERE verdict in ('wrong', 'outvoted');