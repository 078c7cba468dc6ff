# yaml-language-server: $schema=schema.json
# Dirt, stench, insects, rudeness and revulsion.

rules:
  - id: revolting
    position: either
    emotion: disgust
    priority: 1
    takes: subject
    confidence: 0.45
    cues:
      # Standard
      - مقرف
      - مقزز
      - منفر
      - مقيت
      - قرف
      - مثير للاشمئزاز/للغثيان/للقرف
      - يجيب المرض
      - يسد النفس
      - يجيب الغثيان
      # Egyptian
      - يقرف
      - يع
      - يقلب المعدة
      # Gulf
      - وع
      - يلوع الكبد
      # Levantine
      - بيقرف
      - بيلعي النفس
      # Iraqi
      - يلعب النفس
      # Maghrebi
      - كيعيف
    examples:
      - "[الحمام] مقرف"
    counter_examples:
      - "مقرف جدا"

  - id: revolted
    position: precede
    emotion: disgust
    inflect: verb
    priority: 1
    max_words: 9
    confidence: 0.45
    cues:
      # Standard
      - قرفت
      - تقززت
      - اشمأززت
      - أقرفني
      - قرفني
      - اشمأزيت
      - تقيأت
      - استفرغت
      # Egyptian
      - اتقرفت
      # Gulf
      - انقرفت
      - لاعت كبدي
      - لعت
      # Levantine
      - لعت نفسي
      # Iraqi
      - لعبت نفسي
      # Maghrebi
      - تعيفت
    examples:
      - "قرفت من [رائحة الزيت]"
    counter_examples:
      - "قرفت جدا"

  - id: dirty
    position: fact
    emotion: disgust
    priority: 1
    max_words: 8
    confidence: 0.65
    cues:
      # Standard
      - قذر
      - وسخ
      - متسخ
      - ملوث
      - مبقع
      - ملطخ
      - مغبر
      - متعفن
      - عفن
      - نتن
      - منتن
      - كريه
      - فاسد
      - لزج
      - صدئ
      - منتهي الصلاحية
      - أوسخ
      - أقذر
      # Egyptian
      - معفن
      - مزفر
      # Gulf and Levantine
      - زفر
      - زنخ
      - مصدي
      # Iraqi
      - وصخ
      - جايف
      # Maghrebi
      - موسخ
      - خانز
      - خامج
      - مخمج
    examples:
      - "[المناشف متسخة]"
    counter_examples:
      - "غيروا المناشف صباحا"

  - id: filth
    position: fact
    emotion: disgust
    priority: 1
    inflect: noun
    max_words: 8
    confidence: 0.45
    cues:
      - حشرات
      - حشرة
      - صراصير
      - صرصور
      - صرصار
      - ذباب
      - ذبابة
      - ذبان
      - دبان
      - نمل
      - بعوض
      - ناموس
      - فئران
      - فأر
      - براغيث
      - دودة
      - ديدان
      - قذارة
      - وساخة
      - أوساخ
      - قاذورات
      - قمامة
      - غبار
      - أتربة
      - بقع
      - عفونة
      - مجاري
      - صدأ
      - زفارة
      - شعرة
      - بق الفراش
      - قلة/انعدام/عدم نظافة
      - جرذان
    examples:
      - "[وجدنا صراصير في المطبخ]"
    counter_examples:
      - "زرنا حديقة الحيوان"

  - id: clean
    position: fact
    emotion: joy
    negated: disgust
    max_words: 8
    confidence: 0.8
    cues:
      - نظيف
      - نضيف
      - معقم
    examples:
      - "[الغرف نظيفة وواسعة جدا]"
      - "[الحمام غير نظيف] => disgust"
    counter_examples:
      - "يأتي عامل النظافة صباحا"

  - id: rude
    position: fact
    emotion: disgust
    priority: 1
    max_words: 8
    confidence: 0.6
    cues:
      - وقح
      - فظ
      - بذيء
      - متعجرف
      - متغطرس
      - عنصري
      - مبتذل
      - وقاحة
      - فظاظة
      - إسفاف
      - ابتذال
      - قليل/قلة/عديم أدب/ذوق/احترام
      - متكبر
      - مغرور
      - سليط
    examples:
      - "[الموظف وقح]"
    counter_examples:
      - "قرأت في الأدب الروسي"

  - id: emoji-disgust
    position: follow
    emotion: disgust
    inflect: none
    priority: 1
    confidence: 0.6
    cues:
      - 🤮
      - 🤢
      - 😷
      - 💩
    examples:
      - "[الشوربة] 🤮"
    counter_examples:
      - "🤢"
