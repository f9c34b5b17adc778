CREATE TABLE "exercise_drafts" (
	"user_id" uuid NOT NULL,
	"chapter_id" uuid NOT NULL,
	"exercise_id" text NOT NULL,
	"code" text NOT NULL,
	"saved_at" timestamp with time zone NOT NULL,
	CONSTRAINT "exercise_drafts_user_id_chapter_id_exercise_id_pk" PRIMARY KEY("user_id","chapter_id","exercise_id")
);
--> statement-breakpoint
CREATE TABLE "video_watches" (
	"user_id" uuid NOT NULL,
	"chapter_id" uuid NOT NULL,
	"source" text NOT NULL,
	"spans" jsonb NOT NULL,
	"position" double precision NOT NULL,
	"reported_length" double precision NOT NULL,
	"allowance" double precision NOT NULL,
	"reported_at" timestamp with time zone NOT NULL,
	CONSTRAINT "video_watches_user_id_chapter_id_pk" PRIMARY KEY("user_id","chapter_id")
);
--> statement-breakpoint
ALTER TABLE "chapters" ADD COLUMN "video" jsonb;--> statement-breakpoint
ALTER TABLE "exercise_drafts" ADD CONSTRAINT "exercise_drafts_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "exercise_drafts" ADD CONSTRAINT "exercise_drafts_chapter_id_chapters_id_fk" FOREIGN KEY ("chapter_id") REFERENCES "public"."chapters"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "video_watches" ADD CONSTRAINT "video_watches_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "video_watches" ADD CONSTRAINT "video_watches_chapter_id_chapters_id_fk" FOREIGN KEY ("chapter_id") REFERENCES "public"."chapters"("id") ON DELETE cascade ON UPDATE no action;