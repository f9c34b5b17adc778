CREATE TABLE "file_citations" (
	"subject" text NOT NULL,
	"key" text NOT NULL,
	CONSTRAINT "file_citations_subject_key_pk" PRIMARY KEY("subject","key")
);
--> statement-breakpoint
CREATE TABLE "stray_objects" (
	"storage_key" text PRIMARY KEY NOT NULL,
	"remove_at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
ALTER TABLE "files" ADD COLUMN "owner_id" uuid;--> statement-breakpoint
ALTER TABLE "files" ADD COLUMN "state" text DEFAULT 'ready' NOT NULL;--> statement-breakpoint
ALTER TABLE "files" ADD COLUMN "storage_key" text;--> statement-breakpoint
ALTER TABLE "files" ADD COLUMN "token_digest" text;--> statement-breakpoint
ALTER TABLE "files" ADD COLUMN "keep_until" timestamp with time zone;--> statement-breakpoint
ALTER TABLE "file_citations" ADD CONSTRAINT "file_citations_key_files_key_fk" FOREIGN KEY ("key") REFERENCES "public"."files"("key") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "file_citations_key" ON "file_citations" USING btree ("key");--> statement-breakpoint
CREATE INDEX "files_owner" ON "files" USING btree ("owner_id");--> statement-breakpoint
CREATE INDEX "files_keep_until" ON "files" USING btree ("keep_until");